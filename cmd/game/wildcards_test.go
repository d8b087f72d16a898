package main

import (
	"path/filepath"
	"slices"
	"testing"

	"lianliankan/internal/files"
)

func TestWildcardsAreExpandedOnWindowsAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	in := func(name string) string { return filepath.Join("pk [1]", name) }
	for _, name := range []string{"a.yaml", "B.YAML", "c.lua", "._a.yaml"} {
		if err := files.WriteAtomic(in(name), nil); err != nil {
			t.Fatal(err)
		}
	}
	args := []string{in("*.yaml"), "classic/easy", in("?.png")}
	if got, want := expandWildcards("windows", args), []string{in("B.YAML"), in("a.yaml"), args[1], args[2]}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := expandWildcards("linux", args); !slices.Equal(got, args) {
		t.Errorf("on Linux, got %q", got)
	}
}
