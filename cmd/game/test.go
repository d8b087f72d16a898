package main

import (
	"context"

	"github.com/spf13/cobra"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

func (c *cli) testCommand() *cobra.Command {
	return c.command("test [PATH...]", i18n.M("run the tests of plugins"), 0, unlimited, func(command *cobra.Command, args []string) error {
		run := testRun{cli: c, library: c.library()}
		for _, name := range args {
			found, err := run.library.FindTests(name)
			if err != nil {
				run.show(name, "", diag.List{diag.From(name, err)})
			}
			run.files(command.Context(), found)
		}
		if len(args) == 0 {
			run.files(command.Context(), run.usualFiles())
		}
		c.say(i18n.M("%d passed, %d failed", run.passed, run.failed))
		if run.failed > 0 {
			return errReported
		}
		return nil
	})
}

// testRun is one run of `game test`.
type testRun struct {
	*cli
	library        *content.Library
	passed, failed int
}

func (r *testRun) usualFiles() []files.Path {
	if here, err := r.library.FindTests("."); err == nil {
		return here
	}
	r.tell(i18n.M("this folder has no tests, so those of the bundled plugins run"))
	return content.TestsIn(levels.BundledPlugins())
}

func (r *testRun) files(ctx context.Context, paths []files.Path) {
	for _, path := range paths {
		failedBefore := r.failed
		results, problems := levels.RunTests(ctx, path, r.library.PluginFolders(path, nil))
		if problems.HasErrors() {
			r.show(path.String(), "", problems)
		}
		for _, result := range results {
			var failure diag.List
			if result.Failure != nil {
				failure.Add(*result.Failure)
			}
			r.show(path.String(), result.Name, failure)
		}
		if r.failed == failedBefore {
			r.say(i18n.N(len(results), "%s: ok, %d test", "%s: ok, %d tests", path.String(), len(results)))
		}
	}
}

// show takes no name for a file whose tests cannot be run.
func (r *testRun) show(path, name string, problems diag.List) {
	if problems.HasErrors() {
		r.failed++
	} else {
		r.passed++
	}
	r.report(problems...)
	r.emit(struct {
		Path     string        `json:"path"`
		Test     string        `json:"test"`
		OK       bool          `json:"ok"`
		Problems []problemJSON `json:"problems"`
	}{path, name, !problems.HasErrors(), r.problemsJSON(path, problems)})
}
