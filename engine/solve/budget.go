package solve

import (
	"context"
	"time"

	"lianliankan/engine"
)

// Budgets end a deal or a shuffle long before these backstops, unless a script is so slow
// that its steps add up to minutes. The result is then not proven.
var (
	longestDeal    = 20 * time.Second
	longestShuffle = 5 * time.Second
)

func backstop(ctx context.Context, rules *engine.Rules, limit time.Duration) (context.Context, context.CancelFunc) {
	if rules.Script == nil {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, limit)
}

// budget counts steps of work. A share of it draws on the whole as well.
type budget struct {
	ctx   context.Context
	left  int
	whole *budget
	ahead lookahead
	// yieldsToTimers ends a search with no time passing early, once it has met a timer.
	yieldsToTimers bool
}

func (b *budget) share(steps int) *budget {
	return &budget{ctx: b.ctx, left: min(steps, b.left), whole: b, ahead: b.ahead}
}

// step takes one step, and reports whether there was one to take.
func (b *budget) step() bool {
	if b.left <= 0 {
		return false
	}
	yield()
	cancelled := b.ctx.Err() != nil // at each step, since one with a script can be slow
	for owner := b; owner != nil; owner = owner.whole {
		owner.left--
		if cancelled {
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
