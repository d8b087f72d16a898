package kit

import (
	"image"
	"testing"
	"time"
)

// longList is one tall button in a Scroll, at sixty frames a second.
type longList struct {
	Frame
	scroll   Scroll
	touch    bool
	pressed  bool
	scrolled float64
}

func (l *longList) frames(count int, y float64, left MouseButton) {
	for range count {
		l.Begin(Input{Size: image.Pt(900, 600), DeviceScale: 1, Elapsed: time.Second / 60, Pointer: Vec{50, y}, Left: left, Touch: l.touch})
		l.scroll.View(&l.Frame, "list", Rect{0, 0, 200, 500}, 5000, func(r Rect) {
			l.pressed, l.scrolled = l.pressed || l.Button("tall", r, Button{Icon: "play"}), 8-r.Y
		})
		l.End()
	}
}

// drag moves the list by 200 in a sixth of a second, and lets go after resting for some frames.
func (l *longList) drag(rest int) {
	l.frames(1, 400, MouseButton{Down: true, Pressed: true})
	for i := range 10 {
		l.frames(1, 380-20*float64(i), MouseButton{Down: true})
	}
	l.frames(rest, 200, MouseButton{Down: true})
	l.frames(1, 200, MouseButton{Released: true})
}

func (l *longList) tap() { l.frames(1, 200, MouseButton{Pressed: true, Released: true}) }

func TestADragScrollsAndOnlyAFlickGlides(t *testing.T) {
	for name, c := range map[string]struct {
		touch, still bool
		rest         int
		least, most  float64
	}{
		"a mouse":                   {least: 200, most: 200},
		"a finger that rests":       {touch: true, rest: 20, least: 200, most: 200},
		"a flick":                   {touch: true, least: 550, most: 650},
		"a flick with no animation": {touch: true, still: true, least: 200, most: 200},
	} {
		l := longList{touch: c.touch}
		l.Still = c.still
		l.drag(c.rest)
		l.frames(120, 200, MouseButton{})
		atRest := l.scrolled
		l.frames(1, 200, MouseButton{})
		if l.pressed || atRest < c.least || atRest > c.most || l.scrolled != atRest {
			t.Errorf("%s: pressed %t; scrolled by %v and then %v", name, l.pressed, atRest, l.scrolled)
		}
	}
}

func TestATapStopsAGlideAndPressesNothing(t *testing.T) {
	l := longList{touch: true}
	l.drag(0)
	l.frames(5, 200, MouseButton{})
	caught := l.scrolled
	l.tap()
	l.frames(30, 200, MouseButton{})
	if l.pressed || l.scrolled != caught {
		t.Errorf("pressed %t; went on from %v to %v", l.pressed, caught, l.scrolled)
	}
	l.tap()
	if !l.pressed {
		t.Error("the next tap pressed nothing")
	}
}
