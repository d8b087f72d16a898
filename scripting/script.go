package scripting

import (
	"context"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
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
