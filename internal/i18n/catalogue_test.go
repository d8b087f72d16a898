package i18n

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// messagesInSource maps each wording given to M or N to a place that uses it.
func messagesInSource(t *testing.T) map[string]string {
	t.Helper()
	used := map[string]string{}
	positions := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Error(err)
			return nil
		}
		for node := range ast.Preorder(file) {
			for _, wording := range wordingsOf(node) {
				place := positions.Position(wording.Pos()).String()
				literal, isLiteral := wording.(*ast.BasicLit)
				if !isLiteral {
					t.Errorf("%s: a message must be one string literal", place)
					continue
				}
				text, _ := strconv.Unquote(literal.Value)
				used[text] = place
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return used
}

func wordingsOf(node ast.Node) []ast.Expr {
	call, isCall := node.(*ast.CallExpr)
	if !isCall {
		return nil
	}
	function, isSelector := call.Fun.(*ast.SelectorExpr)
	if !isSelector {
		return nil
	}
	if pkg, isName := function.X.(*ast.Ident); !isName || pkg.Name != "i18n" {
		return nil
	}
	switch function.Sel.Name {
	case "M":
		return call.Args[:1]
	case "N":
		return call.Args[1:3]
	}
	return nil
}

var verbPattern = regexp.MustCompile(`%(?:\[(\d+)\])?[-+0-9.]*(?:\[(\d+)\])?([a-zA-Z%])`)

// verbsOf maps each argument number in a format to its verb.
func verbsOf(format string) map[int]string {
	verbs := map[int]string{}
	next := 1
	for _, match := range verbPattern.FindAllStringSubmatch(format, -1) {
		if match[3] == "%" {
			continue
		}
		if index, err := strconv.Atoi(match[1] + match[2]); err == nil {
			next = index
		}
		verbs[next] = match[3]
		next++
	}
	return verbs
}

func TestEveryMessageHasChinese(t *testing.T) {
	used := messagesInSource(t)
	for english, place := range used {
		if _, found := chinese()[english]; !found {
			t.Errorf("%s: no Chinese for %q", place, english)
		}
	}
	names, _ := fs.Glob(catalogueFiles, "zh/*.json")
	for _, name := range names {
		data, _ := catalogueFiles.ReadFile(name)
		var entries map[string]string
		if err := json.Unmarshal(data, &entries); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		for english, translated := range entries {
			switch {
			case used[english] == "":
				t.Errorf("%s: unused: %q", name, english)
			case !maps.Equal(verbsOf(english), verbsOf(translated)):
				t.Errorf("%s: %q and %q take different arguments", name, english, translated)
			case translated != chinese()[english]:
				t.Errorf("%s: another file translates %q differently", name, english)
			}
		}
	}
}
