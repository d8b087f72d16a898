package engine

import "math/bits"

// Gravity is the way tiles slide after each match.
type Gravity uint8

// The gravities. The first half of n cells is the first n/2, rounded down.
const (
	NoGravity Gravity = iota
	Down
	Up
	Left
	Right
	ApartX
	TogetherX
	ApartY
	TogetherY
	ShearX
	ShearY
	Outward
	Inward
	gravityCount
)

var gravityNames = [gravityCount]string{
	"none", "down", "up", "left", "right", "apart-x", "together-x", "apart-y", "together-y",
	"shear-x", "shear-y", "outward", "inward",
}

// GravityNames lists the names that files use, in the order of the constants.
func GravityNames() []string {
	names := gravityNames
	return names[:]
}

func (g Gravity) String() string { return gravityNames[g] }

// Pull is the direction in which a cell's tile slides, as a step of -1, 0 or 1 on each axis.
func (g Gravity) Pull(p Point, width, height int) Point {
	// away points from the middle toward the cell's own half.
	away := Point{1, 1}
	if p.X <= width/2 {
		away.X = -1
	}
	if p.Y <= height/2 {
		away.Y = -1
	}
	return [gravityCount]Point{
		Down: {0, 1}, Up: {0, -1}, Left: {-1, 0}, Right: {1, 0},
		ApartX: {away.X, 0}, TogetherX: {-away.X, 0},
		ApartY: {0, away.Y}, TogetherY: {0, -away.Y},
		ShearX: {away.Y, 0}, ShearY: {0, -away.X},
		Outward: away, Inward: {-away.X, -away.Y},
	}[g]
}

// lane is a straight run of floor along which tiles slide the same way.
type lane struct {
	end   Point // where the first tile comes to rest
	pull  Point
	cells uint64 // the lane's positions along its row or column
}

// passes are the axes along which gravity acts, in order: columns, then rows.
var passes = [2]Point{{0, 1}, {1, 0}}

func (b *Board) pullAlong(g Gravity, axis, p Point) Point {
	if b.Terrain(p) != Floor {
		return Point{}
	}
	pull := g.Pull(p, b.width, b.height)
	return Point{pull.X * axis.X, pull.Y * axis.Y}
}

// findLanes lists the lanes in the order in which they act.
func (b *Board) findLanes(g Gravity) []lane {
	var lanes []lane
	for _, axis := range passes {
		pullAt := func(p Point) Point { return b.pullAlong(g, axis, p) }
		for end := range b.Points() {
			pull := pullAt(end)
			if pull == (Point{}) || pullAt(Point{end.X + pull.X, end.Y + pull.Y}) == pull {
				continue
			}
			found := lane{end: end, pull: pull}
			for p := end; pullAt(p) == pull; p = (Point{p.X - pull.X, p.Y - pull.Y}) {
				found.cells |= bit(p.X*axis.X + p.Y*axis.Y)
			}
			lanes = append(lanes, found)
		}
	}
	return lanes
}

// slide moves each tile as far as gravity takes it.
func (b *Board) slide(g Gravity, events *Events) {
	if g == NoGravity {
		return
	}
	lanes := b.lanes[g]()
	for i := range lanes {
		lane := &lanes[i]
		held := b.rows[lane.end.Y] & lane.cells
		if lane.pull.X == 0 {
			held = b.columns[lane.end.X] & lane.cells
		}
		for vacant := lane.cells &^ held; vacant != 0; {
			// Take the vacancy nearest the end, and the nearest tile behind it.
			var to, from int
			if lane.pull.X+lane.pull.Y > 0 {
				to = bits.Len64(vacant) - 1
				held &= bit(to) - 1
				from = bits.Len64(held) - 1
			} else {
				to = bits.TrailingZeros64(vacant)
				held &= -bit(to)
				from = bits.TrailingZeros64(held)
			}
			if held == 0 {
				break
			}
			b.move(lane.at(from), lane.at(to), events)
			held ^= bit(from)
			vacant ^= bit(from) | bit(to)
		}
	}
}

// slidePair is slide for the tiles in two cells alone. A whole second slide would move others
// too, since the second pass of outward or inward can open room for the first.
func (b *Board) slidePair(g Gravity, cells [2]Point, events *Events) {
	for _, axis := range passes {
		// The tile in front goes first.
		if pull := b.pullAlong(g, axis, cells[0]); pull.X*(cells[1].X-cells[0].X)+pull.Y*(cells[1].Y-cells[0].Y) > 0 {
			cells[0], cells[1] = cells[1], cells[0]
		}
		for i, from := range cells {
			pull := b.pullAlong(g, axis, from)
			for pull != (Point{}) && b.At(from).Picture != 0 {
				next := Point{cells[i].X + pull.X, cells[i].Y + pull.Y}
				if b.pullAlong(g, axis, next) != pull || b.At(next).Picture != 0 {
					break
				}
				cells[i] = next
			}
			if cells[i] != from {
				b.move(from, cells[i], events)
			}
		}
	}
}

func (l *lane) at(position int) Point {
	if l.pull.X == 0 {
		return Point{l.end.X, position}
	}
	return Point{position, l.end.Y}
}

func (b *Board) move(from, to Point, events *Events) {
	tile := b.take(from)
	b.place(to, tile)
	if events != nil {
		events.add(Event{Kind: Slid, Tile: tile, From: from, To: to})
	}
}

// entrance is where a new tile for a cell comes from: just past the far end of its lane.
func (b *Board) entrance(g Gravity, p Point) Point {
	pull := g.Pull(p, b.width, b.height)
	step := pull
	if step.Y != 0 {
		step.X = 0
	}
	for step != (Point{}) && b.Terrain(p) == Floor && g.Pull(p, b.width, b.height) == pull {
		p = Point{p.X - step.X, p.Y - step.Y}
	}
	return p
}
