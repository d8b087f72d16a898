package scripting

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/terminal"
)

// Console takes each line that a script prints.
type Console func(file string, line int, text string)

// StandardError is the Console that writes `file:line: text` to standard error.
func StandardError(file string, line int, text string) {
	for part := range strings.SplitSeq(text, "\n") {
		fmt.Fprintf(terminal.Lines(os.Stderr), "%s:%d: %s\n", file, line, part)
	}
}

// HookTime is the latest call of a hook in a move that was shown.
type HookTime struct {
	Plugin, Hook string
	Time         time.Duration
	// Steps is how much of its budget the call used.
	Steps int
}

// watch is what an author sees of a program at work. It has no say in the game.
type watch struct {
	mutex   sync.Mutex
	console Console
	times   map[int]HookTime
}

// SetConsole sends what the script prints, in all its games, to console. Nil drops it.
func (s *Script) SetConsole(console Console) {
	s.watch.mutex.Lock()
	defer s.watch.mutex.Unlock()
	s.watch.console = console
}

func (w *watch) print(file string, line int, text string) {
	w.mutex.Lock()
	console := w.console
	w.mutex.Unlock()
	if console != nil {
		console(file, line, text)
	}
}

func (w *watch) note(f function, took time.Duration, steps int) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.times == nil {
		w.times = map[int]HookTime{}
	}
	w.times[f.plugin.index*(int(hookCount)+mostActions*partCount)+f.order] = HookTime{f.plugin.ID, f.name, took, steps}
}

// HookTimes gives the latest call of each hook of a game's plugins, in a fixed order.
func HookTimes(state *engine.State) []HookTime {
	s, scripted := state.Script().(*Script)
	if !scripted {
		return nil
	}
	s.watch.mutex.Lock()
	defer s.watch.mutex.Unlock()
	var times []HookTime
	for _, key := range slices.Sorted(maps.Keys(s.watch.times)) {
		times = append(times, s.watch.times[key])
	}
	return times
}
