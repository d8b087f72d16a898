package table

import (
	"regexp"
	"strings"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// The commands for a board that is too large for its area.
var (
	ZoomInCommand  = Command{"zoom-in", i18n.M("Zoom in"), "zoom-in", []kit.Key{"+", "equal", "shift+equal"}}
	ZoomOutCommand = Command{"zoom-out", i18n.M("Zoom out"), "zoom-out", []kit.Key{"-", "minus"}}
)

// viewport is the part of the board that the player has zoomed in on.
type viewport struct {
	board.Zoom
	area        kit.Rect
	lastPointer kit.Vec
	toldOfZoom  bool
}

// fit places the board in an area: turned where that helps, and zoomed as the player has it. It
// gives the margin, in cells.
func (t *Table) fit(area kit.Rect) (margin float64) {
	state := t.Game.State()
	shape := t.View.Look.Shape(state.Board())
	shape.Margin, shape.MayTurn = 0.16, !t.Upright
	if links := state.Rules().Links; links.Outside && links.Turns > 1 {
		shape.Margin = board.LineMargin
	}
	if t.Level.Words != nil || t.Narrow() {
		shape.Margin = min(shape.Margin, board.SlimMargin)
	}
	whole := board.Fit(t.Frame, area, shape)
	if whole.Turned && !t.View.Look.Turned && t.Level.TurnedIntro.IsZero() && namesDirections.MatchString(t.Level.Intro.String()) {
		t.Tell(i18n.M("The board is turned to fit: its top is now on the right."), "info")
	}
	t.View.Look.Turned, t.zoom.area = whole.Turned, area
	if width := t.Points(whole.Cell.X); width >= board.FingerWidth {
		t.zoom.Zoom = board.Zoom{}
	} else {
		t.steerZoom(area)
		if t.Input.Touch && !t.zoom.toldOfZoom && width < 0.8*board.FingerWidth {
			t.zoom.toldOfZoom = true
			t.Tell(i18n.M("Pinch to zoom in, and drag to move the board."), "zoom-in")
		}
	}
	t.View.Geometry = t.zoom.Apply(t.Frame, area, whole)
	return shape.Margin
}

func (t *Table) steerZoom(area kit.Rect) {
	t.zoom.Follow(t.Frame, area)
	if t.Pressed(ZoomInCommand.Keys...) {
		t.zoom.By(1, kit.Vec{})
	} else if t.Pressed(ZoomOutCommand.Keys...) {
		t.zoom.By(-1, kit.Vec{})
	}
	if t.Active() && (t.Input.Middle.Down || t.Input.Right.Down) {
		t.zoom.Pan(t.Pointer().Sub(t.zoom.lastPointer))
	}
	t.zoom.lastPointer = t.Pointer()
}

// revealHint shows the whole board again if a new hint lies out of view.
func (t *Table) revealHint() {
	pair, _, showing := t.Game.Hinted()
	inView := func(p engine.Point) bool { return t.zoom.area.Has(t.View.Geometry.Rect(p).Centre()) }
	if showing && pair != (engine.Pair{}) && (!inView(pair.A) || !inView(pair.B)) {
		t.zoom.Zoom = board.Zoom{}
	}
}

// namesDirections spots an introduction that may be wrong for a turned board.
var namesDirections = regexp.MustCompile(`(?i)\b(top|bottom|above|below|rows|(new|each|the) row|columns?|fall(s|ing)?|rises?|(slides?|the|to) (left|right|up|down))\b|[上下左右][面边方滑落浮]|[向往][上下左右]`)

// Intro is the level's introduction, for the board as it is shown.
func (t *Table) Intro() i18n.Message {
	if t.View.Look.Turned && !t.Level.TurnedIntro.IsZero() {
		return t.Level.TurnedIntro
	}
	return t.Level.Intro
}

var turnedArrows = strings.NewReplacer("↓", "←", "←", "↑", "↑", "→", "→", "↓")

// asShown turns the arrows in a script's text with the board.
func (t *Table) asShown(text string) string {
	if t.View.Look.Turned {
		return turnedArrows.Replace(text)
	}
	return text
}

var turnedGravities = map[engine.Gravity]engine.Gravity{
	engine.Down: engine.Left, engine.Left: engine.Up, engine.Up: engine.Right, engine.Right: engine.Down,
	engine.ApartX: engine.ApartY, engine.ApartY: engine.ApartX, engine.TogetherX: engine.TogetherY, engine.TogetherY: engine.TogetherX,
	engine.ShearX: engine.ShearY, engine.ShearY: engine.ShearX,
}

// shownGravity gives the gravity that has the same name as one that is seen on a turned board.
func (t *Table) shownGravity(gravity engine.Gravity) engine.Gravity {
	if turned, changes := turnedGravities[gravity]; changes && t.View.Look.Turned {
		return turned
	}
	return gravity
}
