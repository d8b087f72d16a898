package solve

import "context"

// budget counts steps of work. A share of it draws on the whole as well.
type budget struct {
	ctx   context.Context
	left  int
	whole *budget
}

func (b *budget) share(steps int) *budget {
	return &budget{ctx: b.ctx, left: min(steps, b.left), whole: b}
}

// step takes one step, and reports whether there was one to take.
func (b *budget) step() bool {
	if b.left <= 0 {
		return false
	}
	yield()
	cancelled := b.ctx.Err() != nil // at each step, since one with a script can be slow
	for owner := b; owner != nil; owner = owner.whole {
		if owner.left--; cancelled {
			owner.left = 0
		}
	}
	return !cancelled
}

// spend charges for work that has been done, and that was worth so many steps.
func (b *budget) spend(steps int) {
	for owner := b; owner != nil; owner = owner.whole {
		owner.left = max(owner.left-steps, 0)
	}
}

func (b *budget) spent() bool { return b.left <= 0 || b.ctx.Err() != nil }
