package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "lianliankan"

// layers run from the bottom up: a package imports only its own folder and lower layers.
// The ground floor of internal/ lies below the public packages, and internal/game above them.
var layers = [][]string{
	{"engine"},
	{"internal"},
	{"scripting"},
	{"levels", "themes", "schemas", "docs"},
	{"editor"},
	{"internal/game"},
	{"internal/game/ui"},
	{"cmd", "tools"},
}

// soleImporters maps a module to the only folder that may import it.
var soleImporters = map[string]string{
	"github.com/hajimehoshi/ebiten": "internal/game/ui",
	"github.com/yuin/gopher-lua":    "scripting",
	"go.yaml.in/yaml":               "internal/yamlfile",
	"gopkg.in/yaml.v3":              "internal/yamlfile",
	"github.com/fsnotify/fsnotify":  "internal/game/watch",
	"github.com/ebitengine/oto":     "internal/game/audio",
	"github.com/spf13/cobra":        "cmd",
}

func under(name, folder string) bool { return name == folder || strings.HasPrefix(name, folder+"/") }

func layerOf(pkg string) (layer int, folder string) {
	for i, folders := range layers {
		for _, candidate := range folders {
			if under(pkg, candidate) && len(candidate) > len(folder) {
				layer, folder = i, candidate
			}
		}
	}
	return layer, folder
}

// objection says why a package may not import another, or nothing.
func objection(pkg, imported string) string {
	layer, folder := layerOf(pkg)
	if folder == "" {
		return "the package is in no layer"
	}
	if own, isOwn := strings.CutPrefix(imported, module+"/"); isOwn {
		if importedLayer, importedFolder := layerOf(own); importedLayer >= layer && importedFolder != folder {
			return "imports run one way"
		}
		return ""
	}
	if host, _, _ := strings.Cut(imported, "/"); folder == "engine" && strings.Contains(host, ".") {
		return "the engine uses only the standard library"
	}
	if imported == "C" {
		return "there is no cgo"
	}
	if slices.Contains([]string{"engine", "scripting", "levels"}, folder) && under(imported, "image") {
		return "rules never import graphics"
	}
	for library, importer := range soleImporters {
		if under(imported, library) && !under(pkg, importer) {
			return "only " + importer + " may"
		}
	}
	return ""
}

// TestImports reads the source, so it covers the files of every platform.
func TestImports(t *testing.T) {
	const top = "../.."
	seen := map[string]bool{}
	err := filepath.WalkDir(top, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == filepath.FromSlash(top) {
			return err
		}
		if entry.IsDir() && (entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".")) {
			return filepath.SkipDir
		}
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		name = strings.TrimPrefix(filepath.ToSlash(name), top+"/")
		seen[path.Dir(name)] = true
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if why := objection(path.Dir(name), imported); why != "" {
				t.Errorf("%s imports %s: %s", name, imported, why)
			}
		}
		return nil
	})
	if err != nil || !seen["engine"] {
		t.Fatalf("the module was not read: %v", err)
	}
}

func TestWrongImportsAreCaught(t *testing.T) {
	for _, wrong := range [][2]string{
		{"engine/solve", module + "/internal/diag"}, {"engine", "golang.org/x/text"}, {"levels", module + "/themes"}, {"levels", "image/png"},
		{"editor", module + "/internal/game/ui/kit"}, {"internal/files", module + "/levels"}, {"editor", "github.com/hajimehoshi/ebiten/v2"},
	} {
		if objection(wrong[0], wrong[1]) == "" {
			t.Errorf("%s may import %s", wrong[0], wrong[1])
		}
	}
}
