package scripting

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting/internal/sandbox"
)

// Use is a plugin in a level, with the options that the level gives it, if any.
type Use struct {
	Plugin  *Plugin
	Options *yamlfile.Node
}

// Script is a level's plugins, in order, with all that they remember of one game.
type Script struct {
	*program
	world *sandbox.World
	gone  *goneTile
	// entered has a bit for each tile that on_enter has seen. It is replaced, never written to.
	entered []uint64
	// lone are the tiles that this move's hooks have left without a partner. Likewise.
	lone []loneTile
	// until, if set, stops all hooks once it ends.
	until context.Context
	// noteMark, if set, hears of each mark that is put on a tile.
	noteMark func(tile engine.TileID, name string)
	// inquiry is set on the copy that answers a script's own question.
	inquiry *inquiry
	// watchesClock is set if the last outcome hooks read the time.
	watchesClock bool
}

// program is the part of a Script that all its copies share.
type program struct {
	plugins []*loaded
	// having lists the plugins that have each hook.
	having [hookCount][]*loaded
	// tileFields maps each name that scripts have set on tiles to its values by tile.
	tileFields sandbox.Root
	handles    handles
	watch      watch

	legend   map[byte]map[string]lua.LValue
	slips    map[string]string // mistyped fields of tiles, and what was meant
	pictures int
	mayWin   bool
	traits   engine.Traits
	layouts  Layouts
	// abilities and actions are in step.
	abilities  []engine.Ability
	actions    []action
	soundNames []string
}

// loaded is a plugin in a program.
type loaded struct {
	*Plugin
	index     int
	options   *lua.LTable
	vars      sandbox.Root
	functions [hookCount]sandbox.Root
}

// New joins plugins into a script. It reports wrong options to doc, and is then nil.
// Call EditLevel and then Bind before a game uses it.
func New(doc *yamlfile.Doc, uses []Use, console Console) *Script {
	s := &Script{program: &program{}, world: sandbox.NewWorld()}
	s.SetConsole(console)
	s.tileFields = s.world.Keep(sandbox.NewTable(nil))
	problemsBefore := len(doc.Problems)
	for index, use := range uses {
		p := &loaded{Plugin: use.Plugin, index: index, options: use.Plugin.readOptions(doc, use.Options)}
		root, err := s.world.Load(&sandbox.Env{Require: p.modules.known}, p.chunk)
		if err != nil {
			doc.Problems.Add(p.blame(err, ""))
			return nil
		}
		for h, name := range hookNames {
			if p.hooks[h] {
				p.functions[h] = s.world.Keep(s.world.Table(root).RawGetString(name))
				s.having[h] = append(s.having[h], p)
			}
		}
		s.addActions(doc, p, s.world.Table(root))
		for _, sound := range p.Sounds {
			s.soundNames = append(s.soundNames, sound.Name)
		}
		// The declarations are dropped, or each move would copy them.
		s.world.Set(root, sandbox.NewTable(nil))
		p.vars = root
		s.plugins = append(s.plugins, p)
		s.mayWin = s.mayWin || p.wins
	}
	if doc.Problems[problemsBefore:].HasErrors() {
		return nil
	}
	s.giveKeys()
	s.traits = s.findTraits()
	return s
}

// Plugins gives the script's plugins, in order.
func (s *Script) Plugins() []*Plugin {
	plugins := make([]*Plugin, len(s.plugins))
	for i, p := range s.plugins {
		plugins[i] = p.Plugin
	}
	return plugins
}

// Bind gives the script its level's legend and highest picture.
func (s *Script) Bind(doc *yamlfile.Doc, legend map[byte][]yamlfile.Entry, pictures int) {
	s.legend, s.pictures = map[byte]map[string]lua.LValue{}, pictures
	own := map[string]bool{}
	for _, letter := range slices.Sorted(maps.Keys(legend)) {
		s.legend[letter] = map[string]lua.LValue{}
		for _, property := range legend[letter] {
			if tileClass.has(property.Key) {
				doc.Error(property.Value, i18n.M("every tile already has %s", diag.Quote(property.Key)), i18n.M("choose another name"))
			}
			s.legend[letter][property.Key], own[property.Key] = shared(toLua(property.Value)), true
		}
	}
	mentioned := map[string]bool{}
	for _, p := range s.plugins {
		s.pictures = max(s.pictures, p.highestPicture)
		code := p.allCode()
		for i, token := range code {
			mentioned[token.Str] = mentioned[token.Str] || token.Type == parse.TString || code.isMember(i)
		}
	}
	var declared []string
	for _, p := range s.plugins {
		for _, tile := range p.Tiles {
			for _, property := range tile.Properties {
				declared = append(declared, property.Key)
			}
		}
	}
	for _, letter := range slices.Sorted(maps.Keys(legend)) {
		for _, property := range legend[letter] {
			if meant, isSlip := diag.Closest(property.Key, declared); isSlip && meant != property.Key && !mentioned[property.Key] {
				doc.Error(property.Value, i18n.M("no plugin reads the property %s", diag.Quote(property.Key)), diag.Suggest(property.Key, declared))
			}
		}
	}
	for _, name := range declared {
		own[name] = true
	}
	s.findSlips(own)
}

// findSlips notes the names that a tile must not answer with nil: those that nothing
// sets, and that look like one that it has.
func (s *Script) findSlips(own map[string]bool) {
	const mostNames = 500 // the search is quadratic
	known := slices.Concat(tileClass.names(), slices.Sorted(maps.Keys(own)))
	known = known[:min(len(known), mostNames)]
	var read []string
	for _, p := range s.plugins {
		code := p.allCode()
		for i, token := range code {
			if code.isMember(i) && code.isAssigned(i) {
				own[token.Str] = true
			} else if code.isMember(i) {
				read = append(read, token.Str)
			}
		}
	}
	slices.Sort(read)
	read = slices.Compact(read)
	s.slips = map[string]string{}
	for _, name := range read[:min(len(read), mostNames)] {
		if meant, isSlip := diag.Closest(name, known); isSlip && !own[name] {
			s.slips[name] = meant
		}
	}
}

// Pictures is the highest picture that the script may put on a tile.
func (s *Script) Pictures() int { return s.pictures }

// Fingerprint writes all that decides how the script plays: its code without comments,
// layout, titles and labels, its options and the legend's properties.
func (s *Script) Fingerprint(w io.Writer) {
	for _, p := range s.plugins {
		titles := []string{p.Name.In(i18n.English), p.Name.In(i18n.Chinese), p.About.In(i18n.English), p.About.In(i18n.Chinese)}
		code := slices.Concat(p.codeWithoutLabels(), slices.Concat(p.modules.code...))
		for i, token := range code {
			isTitle := token.Type == parse.TString && code.isAssigned(i-2) && slices.Contains(titles, token.Str) &&
				slices.Contains([]string{"name", "about", "en", "zh"}, code[i-2].Str)
			if !isTitle && token.Type != ';' && (token.Type != ',' || !code.is(i+1, '}')) {
				fmt.Fprintf(w, "%t %q\n", token.Type == parse.TString, token.Str)
			}
		}
		fmt.Fprintln(w, describe(p.options, whole))
	}
	for _, letter := range slices.Sorted(maps.Keys(s.legend)) {
		for _, name := range slices.Sorted(maps.Keys(s.legend[letter])) {
			fmt.Fprintf(w, "%c %q %s\n", letter, name, describe(s.legend[letter][name], whole))
		}
	}
}

// Clone implements engine.Script.
func (s *Script) Clone() engine.Script {
	clone := *s
	clone.world = s.world.Clone()
	return &clone
}

// Until gives a copy whose hooks fail with the error of ctx once that has ended. Budgets bound
// each call, but a proof makes so many that slow hooks add up to minutes.
func (s *Script) Until(ctx context.Context) *Script {
	bounded := s.Clone().(*Script)
	bounded.until = ctx
	return bounded
}

// Weight implements engine.Weigher.
func (s *Script) Weight() int { return s.world.Weight() }

// Hash implements engine.Script.
func (s *Script) Hash() uint64 { return s.world.Hash() ^ s.gone.sum() }

// Traits implements engine.Script.
func (s *Script) Traits() engine.Traits { return s.traits }

func (s *Script) findTraits() engine.Traits {
	has := func(h hook) bool { return len(s.having[h]) > 0 }
	traits := engine.Traits{
		Match: has(matchHook), CanPick: has(canPickHook), OnMatch: has(onMatchHook), OnStuck: has(onStuckHook), Outcome: s.mayWin,
		Link: has(linkHook), Shape: has(shapeHook),
	}
	for _, ability := range s.abilities {
		traits.Needed, traits.Aids = traits.Needed || ability.Needed, traits.Aids || !ability.Needed && !ability.Incoming
	}
	return traits
}
