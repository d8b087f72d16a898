package editing

import (
	"path/filepath"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// OpenText shows a script or a level in the system's text editor, and never runs it. It may
// wait for that editor to end.
func OpenText(name string) error {
	// An absolute name cannot be taken for a flag, and a link may lead to a program.
	target, err := filepath.Abs(name)
	if err == nil {
		target, err = filepath.EvalSymlinks(target)
	}
	fix := i18n.M("open %s in a text editor yourself, and what you save will show here", name)
	if err == nil && (!slices.Contains([]string{".lua", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(target))) || mightRun(target)) {
		return diag.New(name, 0, i18n.M("the system might run this file as a program"), fix)
	}
	if err == nil {
		err = startEditor(target)
	}
	if err != nil {
		return diag.New(name, 0, i18n.M("no text editor could be started (%s)", err.Error()), fix)
	}
	return nil
}
