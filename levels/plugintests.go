package levels

import (
	"context"
	"strings"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting"
)

const testEnding = ".test" + luaEnding

func hasTestName(path files.Path) bool {
	return strings.HasSuffix(strings.ToLower(path.Base()), testEnding)
}

// IsTestFile reports whether a file holds the tests of a plugin: NAME.test.lua for NAME.lua.
func IsTestFile(path files.Path) bool { return hasTestName(path) && !isLuaLevel(path) }

// TestFileOf is where the tests of a plugin or a Lua level lie, if it has any.
func TestFileOf(plugin files.Path) files.Path { return plugin.Dir().Join(plugin.Stem() + testEnding) }

func testedBy(tests files.Path) files.Path {
	return tests.Dir().Join(tests.Base()[:len(tests.Base())-len(testEnding)] + luaEnding)
}

// RunTests runs a file of tests on the plugin beside it. The problems are those that keep
// any from running. Other plugins that a test lists are found as by Load.
func RunTests(ctx context.Context, path files.Path, pluginFolders []files.Path) ([]scripting.TestResult, diag.List) {
	source, err := path.ReadText()
	if err != nil {
		return nil, diag.List{diag.From(path.String(), err)}
	}
	tested := testedBy(path)
	if !tested.IsFile() {
		return nil, diag.List{diag.New(path.String(), 0, i18n.M("there is no %s beside this file to test", tested.Base()), i18n.M("name the tests of NAME.lua NAME.test.lua"))}
	}
	if plugin, problems := OpenPlugin(tested, nil); plugin == nil {
		return nil, problems
	}
	return scripting.RunTests(path.String(), source, finderIn(moduleFolders(path)), func(keys *yamlfile.Node) (*engine.State, error) {
		level, problems := testLevel(path, keys, pluginFolders)
		if problems.HasErrors() {
			return nil, problems.FirstError()
		}
		seed, isFixed := level.Seed(time.Time{})
		if !isFixed {
			seed = 1
		}
		dealing, stop := context.WithCancel(ctx)
		defer stop()
		if level.Recipe.Dealt() == 0 {
			stop() // a fixed board needs no proof, and one would meet the plugin's errors before the test does
		}
		deal, err := level.Recipe.Deal(dealing, seed)
		if err != nil {
			return nil, err
		}
		return engine.Start(level.Recipe.Rules, deal.Opening, new(engine.Events))
	})
}

// testLevel makes a level of a test's keys, with the tested plugin as its own script.
func testLevel(tests files.Path, keys *yamlfile.Node, pluginFolders []files.Path) (*Level, diag.List) {
	r := newReader(tests, Source{Files: map[string]string{}})
	r.pluginFolders, r.ownOptions = pluginFolders, keys.Get("options")
	if layout := keys.Get("layout"); layout != nil {
		scriptLayout(layout)
	}
	r.Doc = &yamlfile.Doc{File: tests.String(), Root: keys.With("options", nil)}
	r.own = r.openScript(&yamlfile.Node{Text: testedBy(tests).Base(), Line: keys.Line})
	if r.own == nil {
		return nil, r.Problems
	}
	return r.readKeys()
}
