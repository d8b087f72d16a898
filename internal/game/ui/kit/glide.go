package kit

import "math"

// glide carries a flicked list on after the finger has lifted.
type glide struct {
	// speed is in layout units a second.
	speed float64
}

// follow notes how far a finger has moved the list in a frame. One that rests loses its speed.
func (g *glide) follow(distance, seconds float64) {
	const memory, fastest = 0.05, 6000
	if seconds > 0 {
		g.speed += (distance/seconds - g.speed) * (1 - math.Exp(-seconds/memory))
		g.speed = min(max(g.speed, -fastest), fastest)
	}
}

// advance gives how far the list goes by itself in a frame.
func (g *glide) advance(seconds float64) float64 {
	const fading, slowest = 0.35, 25
	if math.Abs(g.speed) < slowest {
		g.stop()
	}
	lost := g.speed * (1 - math.Exp(-seconds/fading))
	g.speed -= lost
	return lost * fading
}

// isFast reports whether things go by too quickly to aim at.
func (g *glide) isFast() bool { return math.Abs(g.speed) > 120 }

func (g *glide) stop() { g.speed = 0 }
