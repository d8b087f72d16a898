package app

import (
	"testing"
	"time"

	"lianliankan/internal/game/ui/kit"
)

func TestARefusedValueStaysWithItsReason(t *testing.T) {
	d := newDriver(t, Options{Edit: true})
	before := d.doc().Text()
	d.fill("key/pictures", "mamy")
	d.input.Pointer.X -= 120 * d.Scale // onto its label, which has a tooltip
	d.wait(time.Second)
	d.expect("mamy")
	d.expect("whole number")
	d.expectNo("different pictures")

	d.click("key/pictures")
	d.expect("mamy")
	d.press(kit.Escape)
	d.expectNo("mamy")
	if d.doc().Text() != before {
		t.Errorf("the level became:\n%s", d.doc().Text())
	}
}
