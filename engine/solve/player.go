package solve

import "lianliankan/engine"

// Player is the simulated player of Rate, a move at a time. It sees only what is on offer now,
// and knows no winning line.
type Player struct{ simulation simulation }

// NewPlayer makes one whose choices follow from a seed.
func NewPlayer(seed uint64) *Player { return &Player{simulation{random: engine.Random(seed)}} }

// Decide chooses a move, if there is one, and says how long finding and making it takes. The
// error comes from a script.
func (p *Player) Decide(state *engine.State) (move engine.Move, think engine.Millis, found bool, err error) {
	p.simulation.state = state
	return p.simulation.decide()
}
