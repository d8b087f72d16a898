package studio

import (
	"math"

	"lianliankan/internal/game/ui/kit"
)

// pictureDrag carries a picture of the gallery to another place. A finger scrolls by going up or
// down, so it lifts a picture by going sideways, or by resting on it.
type pictureDrag struct {
	// pressed is set from a press on the picture at from, which was at the time since, until its release.
	pressed, lifted, cancelled bool
	from, to                   int
	since                      float64
}

// hold is called in each frame in which the picture at a place is held.
func (d *pictureDrag) hold(f *kit.Frame, place int) {
	const slip, rest = 8, 0.4
	if !d.pressed {
		*d = pictureDrag{pressed: true, from: place, to: place, since: f.Now}
	}
	if d.cancelled {
		return
	}
	moved := f.Pointer().Sub(f.PressedAt())
	if f.Input.Touch {
		d.lifted = d.lifted || math.Abs(moved.X) > max(slip, math.Abs(moved.Y)) || f.Now-d.since > rest && moved.Length() <= slip
	} else {
		d.lifted = d.lifted || moved.Length() > slip
	}
}

// cancel leaves the picture where it was, for the rest of this press.
func (d *pictureDrag) cancel() { d.lifted, d.cancelled = false, d.pressed }

// aim makes the slot nearest the pointer the picture's next place.
func (d *pictureDrag) aim(pointer kit.Vec, slots []kit.Rect) {
	nearest := math.Inf(1)
	for i, r := range slots {
		if away := r.Centre().Sub(pointer).Length(); away < nearest {
			d.to, nearest = i, away
		}
	}
}

// slotOf is where a picture is shown while the others make room for the lifted one.
func (d *pictureDrag) slotOf(place int) int {
	switch {
	case !d.lifted:
		return place
	case place == d.from:
		return d.to
	case d.from < place && place <= d.to:
		return place - 1
	case d.to <= place && place < d.from:
		return place + 1
	}
	return place
}

// scroll moves a list, which is seen in r, while the lifted picture is at its top or its bottom.
func (d *pictureDrag) scroll(f *kit.Frame, list *kit.List, r kit.Rect) {
	const edge, speed = 24, 420
	list.MouseSelects, list.Carrying = d.pressed, d.lifted
	if y := f.Pointer().Y; d.lifted && y < r.Y+edge {
		list.By(-speed * f.Step)
	} else if d.lifted && y > r.Bottom()-edge {
		list.By(speed * f.Step)
	}
}
