package files

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"time"
)

func TestWindowsWaitsForAFileInUse(t *testing.T) {
	for _, c := range []struct {
		name, system string
		refusal      error
		heldFor      time.Duration
		want         string
	}{
		{"a scanner", "windows", sharingViolation, 100 * time.Millisecond, ""},
		{"a reader", "windows", accessDenied, 5 * time.Millisecond, ""},
		{"a spreadsheet", "windows", sharingViolation, time.Hour, "words.csv: another program has the file open; close it"},
		{"another fault", "windows", fs.ErrNotExist, time.Millisecond, "cannot be written"},
		{"the same number elsewhere", "linux", accessDenied, time.Millisecond, "cannot be written"},
	} {
		var waited time.Duration
		p := retrier{c.system, func(pause time.Duration) { waited += pause }}
		err := writeFailure("words.csv", p.change(func() error {
			if waited < c.heldFor {
				return &os.LinkError{Op: "rename", Err: c.refusal}
			}
			return nil
		}))
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) || waited > time.Second {
			t.Errorf("%s: %v after %v", c.name, err, waited)
		}
	}
}
