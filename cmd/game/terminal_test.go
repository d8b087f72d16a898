package main

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestNoCommandSendsControlCodes(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such file names")
	}
	const odd = "a\x1b[2J\u009b\u202e\nforged"
	const inLua = `"\27[2J\194\155\226\128\174\nforged"`
	level, failing := filepath.Join("p", odd+".lua"), filepath.Join("q", odd+".lua")
	dir := folderWith(t, ".", map[string]string{
		level:   `return { level = function(l) l.size = "4x2"; l.pictures = 2 end, setup = function() print(` + inLua + `) end }`,
		failing: `return { level = function(l) l.size = "4x2"; error(` + inLua + `) end }`,
	})
	for _, args := range [][]string{
		{"check", "p", "q"}, {"check", "--json", "p", "q"}, {"list", "--content", "p"}, {"list", "--json", "--content", "p"},
		{"pack", "p", "-o", odd + ".zip"}, {"pack", "q", "-o", "q.zip"}, {"deal", level}, {"deal", failing}, {"moves", level}, {"solve", failing},
		{"rate", failing}, {"play", failing}, {"new", "level", odd}, {"export", "ice", odd}, {"replay", odd + ".json"}, {"--" + odd},
	} {
		if args[0] == "play" && runtime.GOOS != "linux" {
			continue // it would open a window
		}
		text, _ := game(t, dir, args...) // half of them are meant to fail
		if strings.ContainsAny(text, "\x1b\u009b\u202e") || strings.Contains(text, "\nforged") || !strings.Contains(text, "[2J") {
			t.Errorf("game %q printed %q", args, text)
		}
	}
}
