package app

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/kit"
)

var interruptedGames = flag.Int("games", 10, "how many games TestInterruptionsChangeNothing plays")

// tickingPlugin scores by the time left, so that a timer out of step shows.
const tickingPlugin = `return { api = 1,
  setup = function(game) game:every(0.7) end,
  on_timer = function(game) game:add_score(1 + math.floor(game.time_left) % 3) end }
`

var interruptedLevels = []string{
	"size: 6x4\npictures: 6\ntime: 90\n",
	"size: 6x4\npictures: 6\ngravity: inward\nrefill: 6\n",
	"size: 6x4\npictures: 6\ntime: 70\ngravity: down\nscript: ticking.lua\n",
	"layout: |\n  ______\n  ______\n  ??I???\n  ????T?\npictures: 6\ntime: 25\nrules: [ice, time-bonus, {rising: {seconds: 20}}]\n",
	"size: 6x4\npictures: 6\ntime: 40\ngravity: down\nrefill: endless\n",
}

// TestInterruptionsChangeNothing plays each game twice through the screens, with the same clicks,
// keys and waits. One of the two also suffers edits, second copies, kills and restarts.
func TestInterruptionsChangeNothing(t *testing.T) {
	suffered := map[string]int{}
	for n := range *interruptedGames {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			text, random := interruptedLevels[n%len(interruptedLevels)], engine.Random(n)
			calm, troubled := newSitting(t, text, uint64(n+1)), newSitting(t, text, uint64(n+1))
			for turn := 0; !calm.inPlay().game.Over(); turn++ {
				act := anyAct(&random, calm.state(), turn)
				act(calm.driver)
				act(troubled.driver)
				what := "play"
				if !calm.inPlay().game.Over() && random.Below(4) == 0 {
					what = troubled.interrupt(&random, calm.inPlay().game)
					suffered[what]++
				}
				if got, want := describeGame(troubled.inPlay().game.Session), describeGame(calm.inPlay().game.Session); got != want {
					t.Fatalf("turn %d, after %s:\ngot  %s\nwant %s", turn, what, got, want)
				}
				if turn%8 == 7 {
					troubled.expectSpritesAtRest()
				}
			}
			troubled.expectEnd(calm.inPlay().game)
		})
	}
	for _, what := range []string{"a restart", "a kill", "a second copy", "a typo", "a comment", "another level"} {
		if suffered[what] == 0 {
			t.Errorf("no game suffered %s", what)
		}
	}
}

// anyAct picks something for a player to do. Late in a game it is always a move, so that games end.
func anyAct(random *engine.Random, state *engine.State, turn int) func(*driver) {
	pairs, _ := state.LegalPairs(nil, 50)
	thought, roll, choice := time.Duration(random.Below(2500))*time.Millisecond, random.Below(12), random.Below(max(len(pairs), 1))
	return func(d *driver) {
		if keys := []kit.Key{"z", "z", "y", "h", "s"}; roll < len(keys) && turn < 40 {
			d.press(keys[roll])
		} else if len(pairs) > 0 {
			d.match(pairs[choice])
		}
		for _, pause := range []time.Duration{thought, 0} {
			d.until("the shuffle", func() bool { return !d.inPlay().game.Shuffling() })
			d.step(pause)
		}
		d.until("the shuffle", func() bool { return !d.inPlay().game.Shuffling() })
	}
}

func describeGame(game *session.Session) string {
	state := game.State()
	left, _ := game.TimeLeft()
	combo, lapse := game.Combo()
	_, _, hinted := game.Hinted()
	return fmt.Sprint(state.Places(), state.Score(), state.Outcome(), game.Elapsed(), left, combo, lapse, game.BestCombo(), game.Left(), game.Moves(), game.CanRedo(), hinted)
}

// sitting is a player at one level, through any number of runs of the game.
type sitting struct {
	*driver
	file, text string
	seed       uint64
	edited     bool
}

func newSitting(t *testing.T, text string, seed uint64) *sitting {
	folder := t.TempDir()
	save(t, filepath.Join(folder, "ticking.lua"), tickingPlugin)
	s := &sitting{driver: &driver{t: t}, file: save(t, filepath.Join(folder, "level.yaml"), text), text: text, seed: seed}
	s.driver = s.run(t.TempDir(), false)
	return s
}

// run starts the game, and gets to the level by Continue or by naming it.
func (s *sitting) run(data string, byContinue bool) *driver {
	options := Options{Content: content.Options{Data: data, Paths: []string{s.file}}}
	if !byContinue {
		options.Level, options.Seed = s.file, &s.seed
	}
	d := launch(s.t, options)
	d.timeless = true
	d.frames(2)
	if byContinue {
		d.click("continue")
	}
	d.awaitGame()
	d.resume()
	return d
}

func (d *driver) resume() {
	d.frames(2)
	if d.inPlay().game.Paused() {
		d.click("resume")
	}
}

// interrupt does something to the game that must not change it, and says what.
func (s *sitting) interrupt(random *engine.Random, calm *record.Play) string {
	data := s.options.Content.Data
	s.store.Flush()
	saved := len(s.store.Games()) > 0
	switch roll := random.Below(6); {
	case roll == 0 && saved:
		s.Close()
		s.driver = s.run(data, random.Below(2) == 0)
		return "a restart"
	case roll == 1:
		left := s.t.TempDir()
		if err := os.CopyFS(left, os.DirFS(data)); err != nil {
			s.t.Fatal(err)
		}
		s.Close()
		s.driver = s.run(left, saved)
		s.makeUpTime(calm)
		return "a kill"
	case roll == 2 && saved:
		idle := s.driver
		s.driver = s.run(data, true)
		s.makeUpTime(calm)
		s.press("p", "p") // a save that is newer than the idle copy's
		s.store.Flush()
		idle.Close()
		return "a second copy"
	case roll == 3 && calm.Moves() > 0:
		s.edit(strings.Replace(s.text, "pictures: 6", "pictures: 2", 1))
		s.edit(s.text)
		s.edited = true
		return "a typo"
	case roll == 4:
		s.text += "# a note\n"
		s.edit(s.text)
		return "a comment"
	}
	s.edited = s.edited || s.inPlay().authoring // an author's pause leaves the board in view
	s.open("classic/pocket", nil)
	s.awaitGame()
	s.press("p", "q")
	s.resume()
	return "another level"
}

// makeUpTime waits for the little time that may have passed since the last save.
func (s *sitting) makeUpTime(calm *record.Play) {
	lost := calm.Elapsed() - s.inPlay().game.Elapsed()
	if lost < 0 || lost >= 3*time.Second {
		s.t.Fatalf("%v of the clock were lost", lost)
	}
	s.step(lost)
	s.until("the shuffle", func() bool { return !s.inPlay().game.Shuffling() })
}

func (s *sitting) edit(text string) {
	save(s.t, s.file, text)
	s.until("the edit", func() bool {
		source := s.inPlay().game.Level.Source
		return source.Files[source.Main] == text && !s.inPlay().game.Shuffling()
	})
}

// expectSpritesAtRest lets the animation end with the clock stopped, and compares the pictures on the screen with the board.
func (d *driver) expectSpritesAtRest() {
	d.t.Helper()
	table := d.inPlay().table
	d.expectPictures(table.Game.State(), func() {
		d.Begin(kit.Input{Size: d.input.Size, DeviceScale: 1, Date: d.input.Date, Elapsed: 5 * time.Second})
		table.DrawBoard(d.Screen)
		d.End()
	}, table.View.Look.Sprites, func(at kit.Vec) engine.Point { return table.View.Geometry.CellAt(at) })
	d.frames(2)
}

func (d *driver) expectPictures(state *engine.State, draw func(), sprites []int, cellAt func(kit.Vec) engine.Point) {
	d.t.Helper()
	draw()
	draw()
	shown, want := map[engine.Point][]int{}, map[engine.Point][]int{}
	for _, op := range d.Ops {
		if isTilePicture(op) {
			cell := cellAt(op.Rect.Centre().Times(1 / d.Scale))
			shown[cell] = append(shown[cell], int(reflect.ValueOf(op.Art).FieldByName("picture").Int()))
		}
	}
	for cell, tile := range state.Board().Tiles() {
		want[cell] = []int{sprites[tile.Picture-1]}
	}
	if !maps.EqualFunc(shown, want, func(a, b []int) bool { return reflect.DeepEqual(a, b) }) {
		d.t.Fatalf("the screen shows\n%v\nand the board is\n%v", shown, want)
	}
}

// expectEnd leaves the finished game, and looks for it in the records and its replay.
func (s *sitting) expectEnd(calm *record.Play) {
	want := record.ResultOf(calm.Level, calm.Session)
	ranked := s.inPlay().game.Ranked()
	if !ranked && !s.edited {
		s.t.Error("the game lost its rank")
	}
	s.wait(time.Second)
	s.click("leave")
	s.Close()
	d := newDriver(s.t, Options{Content: content.Options{Data: s.options.Content.Data}})
	if games := d.store.Games(); len(games) > 0 {
		s.t.Errorf("still unfinished: %+v", games)
	}
	if plays := d.store.Statistics().Plays; !ranked || calm.Moves() == 0 {
		if plays != 0 {
			s.t.Errorf("%d games were counted", plays)
		}
		return
	} else if plays != 1 {
		s.t.Fatalf("%d games were counted", plays)
	}
	replay := d.watchLatest()
	d.press(kit.Up, kit.Up, kit.Up, kit.Up)
	d.wait(want.Time/16 + 3*time.Second)
	game := replay.table.Game
	if got := record.ResultOf(replay.table.Level, game); got != want || !reflect.DeepEqual(game.State().Places(), calm.State().Places()) {
		s.t.Errorf("the replay ends with %+v, and the game with %+v", got, want)
	}
	d.expectPictures(game.State(), func() { d.frames(1) }, replay.table.View.Look.Sprites, replay.table.View.Geometry.CellAt)
}

// watchLatest goes from the title to the replay of the last game.
func (d *driver) watchLatest() *replayScreen {
	d.t.Helper()
	d.click("records")
	d.click("replays")
	d.click("replay/" + d.store.Replays()[0].ID)
	replay, watching := d.top().(*replayScreen)
	if !watching {
		d.t.Fatalf("the screen is a %T, which shows %q", d.top(), d.text())
	}
	return replay
}
