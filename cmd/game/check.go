package main

import (
	"cmp"
	"context"
	"time"

	"github.com/spf13/cobra"

	"lianliankan/engine/solve"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/i18n"
)

func (c *cli) checkCommand() *cobra.Command {
	var watching bool
	deals, timeout := &number{value: usualDeals, low: 1, high: 1_000_000}, span{usualTimeout}
	command := c.command("check [PATH...]", i18n.M("validate levels, themes, plugins and packs, and prove levels winnable"), 0, unlimited, func(command *cobra.Command, args []string) error {
		roots := c.roots()
		if len(args) == 0 {
			roots.Data = "" // what is bundled, as --content changes it
		}
		in := inspector{content.Open(roots), int(deals.value), timeout.Duration}
		if watching {
			return c.checkOnChange(command.Context(), in, args)
		}
		return c.checkAll(command.Context(), in, in.survey(args, nil))
	})
	command.Flags().BoolVar(&watching, "watch", false, c.text(i18n.M("check again at each save, until Ctrl+C")))
	command.Flags().Var(deals, "deals", c.text(i18n.M("prove `K` deals of each level; by default 20")))
	command.Flags().Var(&timeout, "timeout", c.text(i18n.M("spend at most `TIME` on each level; by default 5s")))
	return command
}

const (
	usualDeals   = 20
	usualTimeout = 5 * time.Second
)

func (in inspector) survey(args []string, trace *files.Trace) []content.Item {
	if len(args) == 0 {
		return in.library.SurveyAll(trace)
	}
	var items []content.Item
	for _, name := range args {
		items = append(items, in.library.Survey(name, trace)...)
	}
	return items
}

func (c *cli) checkAll(ctx context.Context, in inspector, items []content.Item) error {
	failed, told := 0, map[string]bool{}
	for _, item := range items {
		found := in.inspect(ctx, item, nil)
		c.showFinding(item, found, told)
		if found.problems.HasErrors() {
			failed++
		}
	}
	if len(items) > 1 {
		c.say(i18n.M("%d checked, %d with errors", len(items), failed))
	}
	if failed > 0 {
		return errReported
	}
	return nil
}

type problemJSON struct {
	File     string        `json:"file"`
	Line     int           `json:"line"`
	Severity diag.Severity `json:"severity"`
	Message  string        `json:"message"`
}

// problemsJSON is never nil, so that JSON has a list. A problem with no file gets path.
func (c *cli) problemsJSON(path string, problems diag.List) []problemJSON {
	list := []problemJSON{}
	for _, p := range problems {
		list = append(list, problemJSON{cmp.Or(p.File, path), p.Line, p.Severity, c.text(p.Message())})
	}
	return list
}

// showFinding reports the problems that have not been told yet, and adds them to told.
func (c *cli) showFinding(item content.Item, found finding, told map[string]bool) {
	object := struct {
		Path     string        `json:"path"`
		OK       bool          `json:"ok"`
		Problems []problemJSON `json:"problems"`
		Pictures int           `json:"pictures,omitempty"`
		Cell     []int         `json:"cell,omitempty"`
		Proven   *int          `json:"deals_proven,omitempty"`
	}{Path: item.Path.String(), OK: !found.problems.HasErrors(), Problems: c.problemsJSON(item.Path.String(), found.problems)}
	summary := i18n.M("%s: ok", object.Path)
	if theme := found.theme; theme != nil {
		object.Pictures, object.Cell = theme.Count(), []int{theme.Cell().X, theme.Cell().Y}
		summary = i18n.N(theme.Count(), "%s: ok, %d picture of %dx%d", "%s: ok, %d pictures of %dx%d", object.Path, theme.Count(), theme.Cell().X, theme.Cell().Y)
	}
	if proof := found.proof; proof != nil {
		object.Proven = &proof.Proven
		if proof.Verdict == solve.Solved && proof.Proven < proof.Wanted {
			summary = i18n.M("%s: ok, with %d of %d deals proven when time ran out", object.Path, proof.Proven, proof.Wanted)
		} else if proof.Proven < proof.Wanted {
			summary = i18n.M("%s: loads, with %d of %d deals proven", object.Path, proof.Proven, proof.Wanted)
		}
	}
	for _, problem := range found.problems {
		// Many levels may share one broken plugin.
		if text := problem.In(c.language); !told[text] {
			told[text] = true
			c.report(problem)
		}
	}
	c.emit(object)
	if object.OK {
		c.say(summary)
		for _, note := range found.notes {
			c.say(i18n.Raw("  " + c.text(note)))
		}
	}
	c.out.Flush()
}
