package ui

import (
	"io"
	"os"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// watchExposure calls exposed whenever X11 has thrown away part of this process's window, and
// returns when the display has gone. Ebitengine does not pass that on, so this asks on a connection of its own.
func watchExposure(exposed func()) {
	xgb.Logger.SetOutput(io.Discard)
	display, err := xgb.NewConn()
	if err != nil {
		return
	}
	defer display.Close()
	const name = "_NET_WM_PID"
	owner, err := xproto.InternAtom(display, false, uint16(len(name)), name).Reply()
	if err != nil {
		return
	}
	for _, window := range ownWindows(display, owner.Atom, xproto.Setup(display).DefaultScreen(display).Root) {
		xproto.ChangeWindowAttributes(display, window, xproto.CwEventMask, []uint32{xproto.EventMaskExposure})
	}
	exposed() // it may have happened meanwhile
	for {
		event, failure := display.WaitForEvent()
		if event == nil && failure == nil {
			return
		}
		if _, is := event.(xproto.ExposeEvent); is {
			exposed()
		}
	}
}

// ownWindows finds this process's windows, however deep a window manager has put them in its frames.
func ownWindows(display *xgb.Conn, owner xproto.Atom, parent xproto.Window) (own []xproto.Window) {
	tree, err := xproto.QueryTree(display, parent).Reply()
	if err != nil {
		return nil
	}
	for _, window := range tree.Children {
		process, err := xproto.GetProperty(display, false, window, owner, xproto.AtomCardinal, 0, 1).Reply()
		if err == nil && len(process.Value) == 4 && int(xgb.Get32(process.Value)) == os.Getpid() {
			own = append(own, window)
		} else {
			own = append(own, ownWindows(display, owner, window)...)
		}
	}
	return own
}
