package scripting

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// tile is game:tile. Asking for row or column 0 is no error, since scripts look past the edge
// for neighbours. But it is noted, in case the script counts from 0.
func (c call) tile() lua.LValue {
	p := c.point(2)
	c.missed = nil
	if p.X == 0 || p.Y == 0 {
		c.missed = new(p)
	}
	return c.tileAt(p)
}

// explainMiss gives a better fix to an error that comes of using the nil from such a cell.
func (h *host) explainMiss(err error) error {
	problem := diag.From("", err)
	if cause := problem.Cause.String(); h.missed == nil || !strings.HasPrefix(cause, "attempt to index") || !strings.Contains(cause, "nil value") {
		return err
	}
	problem.Fix = i18n.M("game:tile(%d, %d) gave nil, because columns and rows start at 1", h.missed.X, h.missed.Y)
	return problem
}
