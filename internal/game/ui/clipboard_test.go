//go:build !js

package ui

import (
	"maps"
	"testing"
)

func TestTheClipboardSpeaksUTF8OnAMac(t *testing.T) {
	for _, c := range []struct {
		system      string
		given, want map[string]string
	}{
		{"darwin", nil, map[string]string{"LC_CTYPE": "UTF-8"}},
		{"darwin", map[string]string{"LC_ALL": "C"}, map[string]string{"LC_CTYPE": "UTF-8", "LC_ALL": ""}},
		{"linux", nil, nil},
	} {
		if got := clipboardLocale(c.system, func(name string) string { return c.given[name] }); !maps.Equal(got, c.want) {
			t.Errorf("%s with %v sets %v, want %v", c.system, c.given, got, c.want)
		}
	}
}
