package board

import "lianliankan/internal/game/ui/kit"

// Sign is how a tile answers a pick that did not take it.
type Sign uint8

// The signs.
const (
	// Cross is for a tile that cannot go.
	Cross Sign = iota
	// Query is for words that do not belong together, and Tick for those that do, but are blocked.
	Query
	Tick
)

// seconds is longer for a learner, who has more to take in.
func (s Sign) seconds() float64 {
	if s == Cross {
		return shakeSeconds
	}
	return 3 * shakeSeconds
}

func (s Sign) draw(f *kit.Frame, r kit.Rect) {
	ground := [...]kit.Colour{Cross: f.Colors.Danger, Query: f.Colors.Accent, Tick: f.Colors.Good}[s]
	if s != Cross {
		r = r.Centred(min(r.H, 28), min(r.H, 28))
		f.Box(r.Inset(-1.5, -1.5), r.H, kit.White)
	}
	f.Box(r, r.H, ground)
	if s == Query {
		f.Text("?", r, kit.Type{Size: r.H * 0.75, Bold: true, Colour: kit.InkOn(ground)})
	} else {
		f.Icon([...]string{Cross: "close", Tick: "check"}[s], r, r.H*0.62, kit.InkOn(ground))
	}
}
