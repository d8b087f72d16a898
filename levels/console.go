package levels

import (
	"lianliankan/scripting"
)

// PrintedLine is a line that a script printed.
type PrintedLine struct {
	File string
	Line int
	Text string
}

// SetConsole sends what the level's scripts print to console, in place of standard error.
// They print in moves whose events are collected and in Check, never for the solver.
func (l *Level) SetConsole(console func(file string, line int, text string)) {
	if l.script != nil {
		l.script.SetConsole(console)
	}
}

// Printed gives what the scripts printed while the level loaded. Standard error has had it.
func (l *Level) Printed() []PrintedLine { return l.printed }

func (r *reader) print(file string, line int, text string) {
	r.level.printed = append(r.level.printed, PrintedLine{file, line, text})
	if !r.quiet {
		scripting.StandardError(file, line, text)
	}
}
