// Package diag describes what is wrong with a user's file: where, why, and how to fix it.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"lianliankan/internal/i18n"
)

// Severity says whether a problem stops a file from being used.
type Severity string

// The severities, as `game check --json` prints them.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Problem is one thing wrong with a file. Line is 0 where the file has no lines.
type Problem struct {
	File     string
	Line     int
	Severity Severity
	Cause    i18n.Message
	Fix      i18n.Message
	// Cells are the board's cells at fault, as [column, row], for an editor to mark.
	Cells [][2]int
}

// New makes a problem that stops the file from being used.
func New(file string, line int, cause, fix i18n.Message) Problem {
	return Problem{File: file, Line: line, Severity: Error, Cause: cause, Fix: fix}
}

// Message is the cause and the fix in one sentence.
func (p Problem) Message() i18n.Message {
	if p.Fix.IsZero() {
		return p.Cause
	}
	return i18n.M("%s; %s", p.Cause, p.Fix)
}

// WithoutFolder names the file alone, for a screen that has little room or no folders to show.
func (p Problem) WithoutFolder() Problem {
	if p.File != "" {
		p.File = filepath.Base(filepath.FromSlash(p.File))
	}
	return p
}

// Place is `file:line`, or the file alone.
func (p Problem) Place() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// In gives the problem as one line, `file:line: cause; fix`.
func (p Problem) In(language i18n.Language) string {
	message := p.Message()
	if p.Severity == Warning {
		message = i18n.M("warning: %s", message)
	}
	if p.File == "" {
		return message.In(language)
	}
	return p.Place() + ": " + message.In(language)
}

func (p Problem) Error() string { return p.In(i18n.English) }

// List gathers problems, so that a user sees all of them at once.
type List []Problem

// listLimit keeps a file that is wrong on every line from burying the first cause.
const listLimit = 100

// Add records problems, once each. A full list still takes its first error.
func (l *List) Add(problems ...Problem) {
	for _, problem := range problems {
		if len(*l) >= listLimit && (problem.Severity == Warning || l.HasErrors()) {
			continue
		}
		repeated := slices.ContainsFunc(*l, func(known Problem) bool {
			return known.Line == problem.Line && known.Error() == problem.Error()
		})
		if !repeated {
			*l = append(*l, problem)
		}
	}
}

// Error records a problem that stops the file from being used.
func (l *List) Error(file string, line int, cause, fix i18n.Message) {
	l.Add(New(file, line, cause, fix))
}

// Warn records a problem that the file can be used with.
func (l *List) Warn(file string, line int, cause, fix i18n.Message) {
	l.Add(Problem{File: file, Line: line, Severity: Warning, Cause: cause, Fix: fix})
}

// HasErrors reports whether any problem is worse than a warning.
func (l List) HasErrors() bool {
	return slices.ContainsFunc(l, func(p Problem) bool { return p.Severity == Error })
}

// FirstError gives the first problem that is an error, of a list that HasErrors.
func (l List) FirstError() Problem {
	return l[slices.IndexFunc(l, func(p Problem) bool { return p.Severity == Error })]
}

// Sorted orders the problems by file and line.
func (l List) Sorted() List {
	return slices.SortedStableFunc(slices.Values(l), func(a, b Problem) int {
		return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line)
	})
}

// String gives the problems in English, one a line.
func (l List) String() string {
	lines := make([]string, len(l))
	for i, problem := range l {
		lines[i] = problem.Error()
	}
	return strings.Join(lines, "\n")
}

// From gives the problem inside err, or else blames file with err's own words.
func From(file string, err error) Problem {
	if problem, found := errors.AsType[Problem](err); found {
		return problem
	}
	return New(file, 0, i18n.Raw(err.Error()), i18n.Message{})
}

// Quote shows a user's text inside a message, on one line and cut short.
func Quote(text string) string {
	const longest = 40
	count := 0
	for offset := range text {
		count++
		if count > longest {
			return fmt.Sprintf("%q", text[:offset]+"…")
		}
	}
	return fmt.Sprintf("%q", text)
}

// InFile names a file in an error that has none. A nil error stays nil.
func InFile(file string, err error) error {
	if err == nil {
		return nil
	}
	problem := From(file, err)
	if problem.File == "" {
		problem.File = file
	}
	return problem
}
