package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting/internal/sandbox"
)

// testBudget is the steps of one test. It lets a test make some thousands of moves.
const testBudget = 10 * sandbox.DefaultBudget

// TestResult is how one test of a plugin went.
type TestResult struct {
	Name string
	// Failure is nil if it passed.
	Failure *diag.Problem
}

// RunTests runs a file that returns tests by name, in its order. start sets up the game of a
// level with the keys that a test gives, and with the plugin under test last.
func RunTests(file, source string, find Finder, start func(keys *yamlfile.Node) (*engine.State, error)) ([]TestResult, diag.List) {
	chunk, err := sandbox.Compile(file, source)
	if err != nil {
		return nil, diag.List{diag.From(file, err)}
	}
	world := sandbox.NewWorld()
	root, err := world.Load(&sandbox.Env{Print: StandardError, Require: new(modules).gather(find)}, chunk)
	if err != nil {
		return nil, diag.List{diag.From(file, err)}
	}
	var results []TestResult
	if tests := world.Table(root); tests != nil {
		for name, test := range sandbox.Pairs(tests) {
			result := TestResult{Name: sandbox.Text(name)}
			if err := runTest(world, test, start); err != nil {
				failure := diag.From(file, err)
				if failure.File == "" {
					failure.File, failure.Line = file, scan(source).lineOf(result.Name)
				}
				failure.Cause = i18n.M("test “%s”: %s", result.Name, failure.Cause)
				result.Failure = &failure
			}
			results = append(results, result)
		}
	}
	if results == nil {
		return nil, diag.List{diag.New(file, 1, i18n.M("the file returns no tests"), testForm())}
	}
	return results, nil
}

func testForm() i18n.Message {
	return i18n.M("write %s", `return { ["what it shows"] = function(t) … end }`)
}

// runTest makes a pure call, so that a test changes the game only by moves, and leaves nothing to the next.
func runTest(world *sandbox.World, test lua.LValue, start func(*yamlfile.Node) (*engine.State, error)) error {
	if test.Type() != lua.LTFunction {
		return diag.New("", 0, i18n.M("%s must be a function", "test"), testForm())
	}
	env := sandbox.Env{Host: &host{}, Pure: true, Budget: testBudget, Print: StandardError}
	_, err := world.Call(&env, test, testClass.handle(&testCase{start: start}))
	return err
}
