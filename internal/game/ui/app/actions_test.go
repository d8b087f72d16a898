package app

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
)

const pushLevel = "rules: [push]\noutside: false\nlayout: ['1 2 3 _ _', '2 3 1 4 4']"

// The first pair earns a wand and a blast.
const itemsLevel = "rules: [items]\nlegend: {A: {picture: 9, item: wand}, O: {picture: 9, item: blast}}\nlayout: ['A O 1 2', '2 1 3 3']\n"

func (d *driver) wantBoard(want string) {
	d.t.Helper()
	if got := fmt.Sprint(d.state().Board().Rows()); got != want {
		d.t.Errorf("the board is %s, want %s; the screen shows %s", got, want, d.text())
	}
}

// hold moves the pointer to a cell with the button down, pressing it if it was up.
func (d *driver) hold(x, y int) {
	d.input.Pointer = d.inPlay().table.View.Geometry.Rect(engine.Point{X: x, Y: y}).Centre().Times(d.Scale)
	d.input.Left = kit.MouseButton{Down: true, Pressed: !d.input.Left.Down}
	d.frames(3)
}

func (d *driver) lift() {
	d.input.Left = kit.MouseButton{Released: true}
	d.frames(3)
}

func TestAPushByEveryKindOfInput(t *testing.T) {
	drag := func(d *driver) {
		d.hold(1, 1)
		d.hold(2, 1)
		d.hold(3, 1)
		d.wantBoard("[[1 2 3 0 0] [2 3 1 4 4]]")
		d.lift()
	}
	for name, push := range map[string]func(*driver){
		"mouse":                      drag,
		"finger":                     func(d *driver) { d.input.Touch = true; drag(d) },
		"a tile that was selected":   func(d *driver) { d.pick(1, 1); drag(d) },
		"two picks":                  func(d *driver) { d.pick(1, 1); d.pick(3, 2) },
		"two picks, the other first": func(d *driver) { d.pick(3, 2); d.pick(1, 1) },
		"keys":                       func(d *driver) { d.press(kit.Down, kit.Enter, kit.Right, kit.Right, kit.Down, kit.Enter) },
	} {
		t.Run(name, func(t *testing.T) {
			d, _ := playing(t, pushLevel)
			push(d)
			d.wantBoard("[[0 0 0 2 3] [2 3 0 4 4]]")
			d.press("z")
			d.wantBoard("[[1 2 3 0 0] [2 3 1 4 4]]")
		})
	}
}

func TestADragThatMeetsNoPartnerMovesNothing(t *testing.T) {
	d, _ := playing(t, pushLevel)
	d.hold(1, 1)
	d.hold(2, 1)
	d.lift()
	d.wantBoard("[[1 2 3 0 0] [2 3 1 4 4]]")
	d.pick(1, 1)
	if _, selected := d.inPlay().game.Selection(); selected {
		t.Error("a click on the selected tile did not let it go")
	}
}

func TestADragThatFacesTwoPartnersAsksWhich(t *testing.T) {
	d, _ := playing(t, "rules: [push]\noutside: false\nlayout: ['3 1 3', '1 2 _', '2 1 1']")
	d.hold(1, 2)
	d.hold(2, 2)
	d.lift()
	d.wantBoard("[[3 1 3] [1 2 0] [2 1 1]]")
	d.pick(2, 3)
	d.wantBoard("[[3 1 3] [0 0 2] [2 0 1]]")
}

func TestAnItemByEveryKindOfInput(t *testing.T) {
	wide, tall := image.Pt(1100, 720), image.Pt(390, 780)
	for name, use := range map[string]struct {
		size image.Point
		do   func(*driver)
	}{
		"mouse": {wide, func(d *driver) { d.click("action/wand"); d.pick(3, 1) }},
		"finger": {tall, func(d *driver) {
			d.input.Touch = true
			d.click("action/wand")
			d.hold(4, 1)
			d.hold(3, 1)
			d.lift()
		}},
		"its key":              {wide, func(d *driver) { d.press("1", kit.Down, kit.Right, kit.Enter) }},
		"gamepad, at the side": {wide, func(d *driver) { d.press(kit.Down, kit.Left, kit.Left, kit.Enter, kit.Right, kit.Right, kit.Enter) }},
		"gamepad, below":       {tall, func(d *driver) { d.press(kit.Down, kit.Down, kit.Down, kit.Enter, kit.Enter) }},
	} {
		t.Run(name, func(t *testing.T) {
			d, _ := playing(t, itemsLevel)
			d.input.Size = use.size
			d.frames(2)
			d.pick(1, 1)
			d.pick(2, 1)
			use.do(d)
			d.wantBoard("[[0 0 0 2] [2 0 3 3]]")
			if d.state().Stock("wand") != 0 {
				t.Error("the wand was not spent")
			}
		})
	}
}

func TestEscapeGivesAnItemUpBeforeItPauses(t *testing.T) {
	d, _ := playing(t, itemsLevel)
	d.pick(1, 1)
	d.pick(2, 1)
	d.press("2")
	d.expect("Blast: pick a place")
	d.press(kit.Escape)
	if _, aiming := d.inPlay().game.Aiming(); aiming || d.inPlay().game.Paused() || d.state().Stock("blast") != 1 {
		t.Errorf("aiming %t, paused %t", aiming, d.inPlay().game.Paused())
	}
}

func TestBarsSpeechAndCountdownsShow(t *testing.T) {
	d, _ := playing(t, "size: 6x4\npictures: 2\ngoal: {time: 90}\nrules: [{boss: {health: 20}}]")
	d.expect("Who dares to tidy my reef?")
	d.wait(7 * time.Second)
	for _, text := range []string{"Captain Ink", "20 / 20", "Ink 5 s", "Hold on for 1:23"} {
		d.expect(text)
	}
}

// followHint makes the hinted move by clicks and drags.
func (d *driver) followHint() {
	d.t.Helper()
	game := d.inPlay().game
	d.until("the search", func() bool { return !game.Searching() && !game.Shuffling() })
	game.Hint()
	move, winning, _ := game.HintedMove()
	if !winning {
		d.t.Fatalf("after %d moves the hint is not a winning one", game.Moves())
	}
	if move.Kind == engine.Match {
		d.match(move.Pair)
		return
	}
	cells := move.Action.Cells
	if game.Ability(move.Action.Name).Targets[1] == engine.DragTarget {
		d.hold(cells[0].X, cells[0].Y)
		d.hold(cells[1].X, cells[1].Y)
		d.lift()
		if _, undecided := game.Aiming(); !undecided {
			return
		}
		cells = cells[2:]
	}
	for _, p := range cells {
		d.pick(p.X, p.Y)
	}
}

func TestEachMechanicIsHintedSavedAndWon(t *testing.T) {
	for _, plugin := range []string{"push", "items", "crates", "stacks", "portals", "triples", "wildcard", "rescue", "{boss: {health: 8}}", "stages"} {
		t.Run(plugin, func(t *testing.T) {
			t.Parallel()
			board := "layout: ['??????', '??????', '??????', '??????']"
			if special, has := map[string]string{"crates": "X__Y__", "portals": "P____P", "wildcard": "W_____", "rescue": "R____R"}[plugin]; has {
				board = "layout: ['" + special + "', '??????', '??????', '??????', '??????']"
			} else if plugin == "stages" {
				board = "size: 6x4"
			}
			file := save(t, filepath.Join(t.TempDir(), "level.yaml"), board+"\npictures: 4\nhints: unlimited\nrules: ["+plugin+"]")
			options := content.Options{Paths: []string{file}, Data: t.TempDir()}
			d := newDriver(t, Options{Content: options, Level: file})
			d.awaitGame()
			d.followHint()
			d.followHint()
			left := fmt.Sprint(d.state().Board().Rows())
			d.Close()

			d = newDriver(t, Options{Content: options})
			d.click("continue")
			d.awaitGame()
			d.wantBoard(left)
			d.inPlay().resume()
			d.frames(2)
			for d.state().Outcome().Status == engine.Playing {
				d.followHint()
			}
			if d.state().Outcome().Status != engine.Won || !d.inPlay().game.Ranked() {
				t.Errorf("the game is %+v", d.state().Outcome())
			}
		})
	}
}

func TestAPluginsPictureIsShownAndFollowsItsFile(t *testing.T) {
	folder := t.TempDir()
	paint := func(colour color.RGBA) {
		picture := image.NewRGBA(image.Rect(0, 0, 8, 8))
		draw.Draw(picture, picture.Rect, image.NewUniform(colour), image.Point{}, draw.Src)
		var file strings.Builder
		if err := png.Encode(&file, picture); err != nil {
			t.Fatal(err)
		}
		save(t, filepath.Join(folder, "art", "dot.png"), file.String())
	}
	red, blue := color.RGBA{R: 251, A: 255}, color.RGBA{B: 251, A: 255}
	paint(red)
	save(t, filepath.Join(folder, "dots.lua"), `return { api = 2, art = { dot = "art/dot.png" }, setup = function(game) game:tile(1, 1):mark("dot") end }`)
	d := playingFile(t, save(t, filepath.Join(folder, "level.yaml"), "layout: 1 1\nrules: [dots]"))
	shows := func(colour color.RGBA) func() bool {
		return func() bool {
			d.frames(5)
			return slices.ContainsFunc(d.Ops, func(op kit.Op) bool {
				return strings.Contains(fmt.Sprintf("%T", op.Art), "plugin") && op.Art.Render().Image.At(9, 9) == colour
			})
		}
	}
	d.until("the picture", shows(red))
	paint(blue)
	d.until("the new picture", shows(blue))
}

// The monkey of the whole game seldom finds these levels, and never earns an item.
func TestMonkeyAmongActions(t *testing.T) {
	const script = `return { api = 2, setup = function(game) game:grant("wand", 9) game:grant("blast", 9) game:grant("mirror", 9) end,
  actions = { { name = "shove", targets = { "cell", "drag", "tile" }, run = function(game, picks) game:swap(picks[1].x, picks[1].y, picks[2].x, picks[2].y) end } } }`
	for _, rules := range []string{"push, items, stacks, {boss: {seconds: 3}}", "triples, items, stages"} {
		folder := t.TempDir()
		save(t, filepath.Join(folder, "s.lua"), script)
		file := save(t, filepath.Join(folder, "level.yaml"), "size: 6x4\npictures: 4\ntime: 5:00\nscript: s.lua\nrules: ["+rules+"]")
		d, random, actions := playingFile(t, file), engine.Random(*monkeySeed), 0
		for range 2000 {
			play, playing := d.top().(*playScreen)
			if !playing || play.game == nil || play.game.Over() {
				d.leaveToTitle()
				d.push(d.newPlay(file, nil))
				d.awaitGame()
				continue
			}
			before := play.game.Moves()
			switch roll := random.Below(10); {
			case play.game.Paused():
				play.resume()
			case roll < 4:
				d.hold(random.Below(8), random.Below(6))
			case roll < 7:
				d.lift()
			case roll < 8:
				d.press([]kit.Key{"1", "2", "3", "4", "5", "h", "z"}[random.Below(7)])
			default:
				d.monkeyInput(&random, false)
			}
			if play.game == nil {
				continue
			}
			if err := play.game.Fault(); err != nil {
				t.Fatal(err)
			}
			if step, _ := play.game.LastStep(); play.game.Moves() > before && step.Move.Kind == engine.Act {
				actions++
			}
		}
		if actions < 5 {
			t.Errorf("with %s, the monkey made only %d actions", rules, actions)
		}
	}
}

func TestEffectsKeepStillWhenMotionIsReduced(t *testing.T) {
	const script = `return { api = 2, actions = { { name = "show", run = function(game)
  game:shake() game:flash() game:burst { 1, 1 } game:float({ 2, 1 }, "Hi") end } } }`
	for _, reduced := range []bool{false, true} {
		folder := t.TempDir()
		save(t, filepath.Join(folder, "s.lua"), script)
		d := playingFile(t, save(t, filepath.Join(folder, "level.yaml"), "layout: 1 1\nscript: s.lua"))
		d.Settings.ReducedMotion = reduced
		d.wait(2 * time.Second)
		places := func() (all []kit.Rect) {
			for _, op := range d.Ops {
				all = append(all, op.Rect)
			}
			return all
		}
		d.press("1")
		d.expect("Hi")
		before := places()
		d.frames(4)
		if still := slices.Equal(before, places()); still != reduced {
			t.Errorf("with reduced motion %t, the screen is still: %t", reduced, still)
		}
	}
}

func TestPicksShowTheirActionsMarks(t *testing.T) {
	d, _ := playing(t, "rules: [triples]\nlayout: ['1 1 1', '2 2 2']")
	want := func(pictures ...string) {
		t.Helper()
		d.frames(1)
		var shown []string
		for _, op := range d.Ops {
			for _, name := range []string{"one-of-three", "two-of-three"} {
				if strings.Contains(fmt.Sprintf("%T", op.Art), "plugin") && strings.Contains(fmt.Sprint(op.Art), name) {
					shown = append(shown, name)
				}
			}
		}
		if !slices.Equal(shown, pictures) {
			t.Errorf("the picks show %v, want %v", shown, pictures)
		}
	}
	want()
	d.pick(1, 1)
	want("one-of-three")
	d.pick(2, 1)
	want("one-of-three", "two-of-three")
	d.pick(3, 1)
	want()
}
