package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// A browser's folders are in memory, where only package files can reach them.
func TestTheBrowsersCodeLeavesFilesToPackageFiles(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "-f", `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`, "./web")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	if err != nil || !strings.Contains(string(output), "content") {
		t.Fatalf("the files were not listed: %v", err)
	}
	forbidden := strings.Fields("Stat Lstat Open OpenFile Create ReadFile WriteFile ReadDir Mkdir MkdirAll Remove RemoveAll Rename SameFile")
	positions := token.NewFileSet()
	for name := range strings.Lines(string(output)) {
		name = strings.TrimSpace(name)
		// The second finds a desktop's text editor, and is never called in a browser.
		if slashed := strings.ReplaceAll(name, `\`, "/"); name == "" || strings.Contains(slashed, "/internal/files/") || strings.Contains(slashed, "/editing/system") {
			continue
		}
		file, err := parser.ParseFile(positions, name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if use, isUse := node.(*ast.SelectorExpr); isUse && slices.Contains(forbidden, use.Sel.Name) {
				if pkg, isName := use.X.(*ast.Ident); isName && pkg.Name == "os" {
					t.Errorf("%s: os.%s finds nothing in a browser; use package files", positions.Position(use.Pos()), use.Sel.Name)
				}
			}
		}
	}
}
