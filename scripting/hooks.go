package scripting

import (
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/scripting/internal/sandbox"
)

type hook int

const (
	levelHook hook = iota
	setupHook
	onEnterHook
	matchHook
	canPickHook
	onMatchHook
	settleHook
	refillHook
	onTimerHook
	onStuckHook
	outcomeHook
	linkHook
	shapeHook
	onIncomingHook
	hookCount
)

var hookNames = [hookCount]string{
	"level", "setup", "on_enter", "match", "can_pick", "on_match", "settle", "refill", "on_timer", "on_stuck", "outcome",
	"link", "shape", "on_incoming",
}

var winWords, loseWords = []string{"won", "win"}, []string{"lost", "lose"}

// act calls a hook of each of the plugins, which may change the game. They share one budget.
func (s *Script) act(t *engine.Turn, which hook, plugins []*loaded, args ...lua.LValue) error {
	if len(plugins) == 0 {
		return nil
	}
	h := s.host(t.State, t)
	defer h.release()
	budget := sandbox.DefaultBudget
	for _, p := range plugins {
		result, err := h.run(p, which, max(budget, 1), args...)
		if err != nil {
			return err
		}
		budget -= result.Steps
	}
	return nil
}

// actThenEnter is act, and then on_enter for any new tiles. It serves the hooks that end a stage.
func (s *Script) actThenEnter(t *engine.Turn, which hook, plugins []*loaded, args ...lua.LValue) error {
	if err := s.act(t, which, plugins, args...); err != nil {
		return err
	}
	return s.enterNewTiles(t)
}

// enterNewTiles calls on_enter for each tile that has not had it.
func (s *Script) enterNewTiles(t *engine.Turn) error {
	if len(s.having[onEnterHook]) == 0 {
		return nil
	}
	h := s.host(t.State, t)
	defer h.release()
	// One budget serves all the calls, which also ends a hook that keeps spawning tiles.
	const callSteps = 50
	for budget, newcomers := sandbox.DefaultBudget, h.newcomers(); len(newcomers) > 0; newcomers = h.newcomers() {
		budget -= t.Board().Count()
		for _, tile := range newcomers {
			for _, p := range s.having[onEnterHook] {
				result, err := h.run(p, onEnterHook, max(budget, 1), gameHandle, tile)
				if err != nil {
					return err
				}
				budget -= result.Steps + callSteps
			}
		}
	}
	return nil
}

// newcomers gives the tiles on the board that it has not given before.
func (h *host) newcomers() []lua.LValue {
	var tiles []lua.LValue
	s := h.script
	for p, tile := range h.state.Board().Tiles() {
		word, bit := int(tile.ID/64), uint64(1)<<(tile.ID%64)
		if word < len(s.entered) && s.entered[word]&bit != 0 {
			continue
		}
		if tiles == nil {
			s.entered = slices.Clone(s.entered)
		}
		for word >= len(s.entered) {
			s.entered = append(s.entered, 0)
		}
		s.entered[word] |= bit
		tiles = append(tiles, h.tileAt(p))
	}
	return tiles
}

// Setup implements engine.Script.
func (s *Script) Setup(t *engine.Turn) error {
	return s.actThenEnter(t, setupHook, s.having[setupHook], gameHandle)
}

// OnMatch implements engine.Script.
func (s *Script) OnMatch(t *engine.Turn, m engine.Matched) error {
	s.gone = s.gone.with(m.A).with(m.B)
	for _, tile := range m.More {
		s.gone = s.gone.with(tile)
	}
	if t.Rules().Singles != "" {
		s.accountForSingles(t.State, m)
	}
	if len(s.having[onMatchHook]) == 0 {
		return nil
	}
	return s.act(t, onMatchHook, s.having[onMatchHook], gameHandle, newMove(m))
}

// Settle implements engine.Script.
func (s *Script) Settle(t *engine.Turn) error {
	return s.act(t, settleHook, s.having[settleHook], gameHandle)
}

// Refill implements engine.Script.
func (s *Script) Refill(t *engine.Turn) error {
	return s.actThenEnter(t, refillHook, s.having[refillHook], gameHandle)
}

// ownName keeps a plugin's timers and gauges apart from those of the others.
func (p *loaded) ownName(name string) string { return strconv.Itoa(p.index) + ":" + name }

// OnTimer implements engine.Script.
func (s *Script) OnTimer(t *engine.Turn, name string) error {
	owner, name, _ := strings.Cut(name, ":")
	index, _ := strconv.Atoi(owner)
	return s.actThenEnter(t, onTimerHook, s.plugins[index:index+1], gameHandle, lua.LString(name))
}

// OnStuck implements engine.Script. The plugins take turns from the last, until there is a move.
// Under api 1 only the last had a turn, so one of those does not pass it on to another.
func (s *Script) OnStuck(t *engine.Turn) error {
	plugins := s.having[onStuckHook]
	for i, p := range slices.Backward(plugins) {
		if err := s.actThenEnter(t, onStuckHook, plugins[i:i+1], gameHandle); err != nil || i == 0 {
			return err
		}
		if p.api < 2 && plugins[i-1].api < 2 {
			break
		}
		if stuck, err := t.Stuck(); !stuck || t.ShuffleDue() {
			return err
		}
	}
	return nil
}

// blocks reports whether a plugin stops an incoming action. Those after it do not hear of it.
func (h *host) blocks(ability engine.Ability) (bool, error) {
	if !ability.Incoming {
		return false, nil
	}
	for _, p := range h.script.having[onIncomingHook] {
		answer, err := h.askWithin(sandbox.DefaultBudget, p, onIncomingHook, gameHandle, lua.LString(ability.Name))
		if answer == lua.LFalse || err != nil {
			return true, err
		}
	}
	return false, nil
}

// Match implements engine.Script.
func (s *Script) Match(state *engine.State, a, b engine.Placed) (matching, answered bool, err error) {
	h := s.host(state, nil)
	defer h.release()
	first, second := h.suppose(0, a), h.suppose(1, b)
	for _, p := range slices.Backward(s.having[matchHook]) {
		if answer, err := h.ask(p, matchHook, first, second); answer != lua.LNil || err != nil {
			return answer == lua.LTrue, err == nil, err
		}
	}
	return false, false, nil
}

// CanPick implements engine.Script.
func (s *Script) CanPick(state *engine.State, tile engine.Placed) (bool, error) {
	h := s.host(state, nil)
	defer h.release()
	handle := h.suppose(0, tile)
	for _, p := range s.having[canPickHook] {
		if answer, err := h.ask(p, canPickHook, gameHandle, handle); answer == lua.LFalse || err != nil {
			return false, err
		}
	}
	return true, nil
}

// questionBudget is small, because the solver asks thousands of times for one move.
const questionBudget = 100_000

// ask calls a hook that answers true, false or nil.
func (h *host) ask(p *loaded, which hook, args ...lua.LValue) (lua.LValue, error) {
	return h.askWithin(questionBudget, p, which, args...)
}

func (h *host) askWithin(budget int, p *loaded, which hook, args ...lua.LValue) (lua.LValue, error) {
	result, err := h.run(p, which, budget, args...)
	answer := result.Values[0]
	if err == nil && answer != lua.LNil && answer.Type() != lua.LTBool {
		err = h.script.hookProblem(p, which, wrongAnswer(answer), i18n.M("return true, false or nil"))
	}
	return answer, err
}

func wrongAnswer(answer lua.LValue) i18n.Message {
	return i18n.M("it cannot return %s", describe(answer, shownLength))
}

// hookProblem is an error on the line where a hook begins.
func (s *Script) hookProblem(p *loaded, which hook, cause, fix i18n.Message) diag.Problem {
	return s.problemIn(p.hook(which), cause, fix)
}

func (s *Script) problemIn(f function, cause, fix i18n.Message) diag.Problem {
	file, line := sandbox.Defined(s.world.Get(f.root))
	return f.plugin.blame(diag.New(file, line, cause, fix), f.name)
}

// WatchesClock implements engine.ClockWatcher.
func (s *Script) WatchesClock() bool { return s.watchesClock }

// Outcome implements engine.Script. Every move ends with it, so it also holds the move to
// the even-pair rule.
func (s *Script) Outcome(state *engine.State) (outcome engine.Outcome, err error) {
	if len(s.lone) > 0 {
		return outcome, s.lone[len(s.lone)-1].problem(state.Rules().SetSize())
	}
	if len(s.having[outcomeHook]) == 0 {
		return outcome, nil
	}
	h := s.host(state, nil)
	defer h.release()
	defer func() { s.watchesClock = h.readClock }()
	var unlessWon engine.Outcome
	for _, p := range s.having[outcomeHook] {
		result, err := h.run(p, outcomeHook, sandbox.DefaultBudget, gameHandle)
		answer := result.Values[0]
		if err != nil {
			return engine.Outcome{}, err
		} else if lua.LVIsFalse(answer) {
			continue
		}
		reason, isText := toText(result.Values[1])
		switch word := sandbox.Text(answer); {
		case !isText && result.Values[1] != lua.LNil:
			return engine.Outcome{}, s.hookProblem(p, outcomeHook, wrongAnswer(result.Values[1]), i18n.M("write %s", textForm()))
		case slices.Contains(loseWords, word):
			return engine.Outcome{Status: engine.Lost, Reason: reason}, nil
		case word == "over":
			if unlessWon.Status == engine.Playing && !state.GoalMet() {
				unlessWon = engine.Outcome{Status: engine.Lost, Reason: reason}
			}
		case !slices.Contains(winWords, word):
			return engine.Outcome{}, s.hookProblem(p, outcomeHook, wrongAnswer(answer), i18n.M(`return "won", "lost", "over" or nil`))
		case p.declaresWins && !p.wins:
			return engine.Outcome{}, s.hookProblem(p, outcomeHook, wrongAnswer(answer), i18n.M("write %s", "wins = true"))
		case outcome.Status == engine.Playing:
			outcome = engine.Outcome{Status: engine.Won, Reason: reason}
		}
	}
	if outcome.Status == engine.Playing {
		return unlessWon, nil
	}
	return outcome, nil
}
