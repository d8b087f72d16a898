package main

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)([-.]\w+)?(\.txt|\.md)?$`)

// fontTerms names, by the start of a package's path, the file in its module that has the
// terms of the fonts inside it.
var fontTerms = map[string]string{
	"golang.org/x/image/font/gofont/":      "font/gofont/ttfs/README",
	"github.com/hajimehoshi/bitmapfont/v4": "README.md",
}

// licences gathers the terms of the game, of Go, and of every module that the program links.
func (b build) licences() ([]byte, error) {
	listing, err := b.goTool("list", "-deps", "-f",
		"{{if and .Module (not .Module.Main)}}{{.ImportPath}}\t{{.Dir}}\t{{.Module.Dir}}\t{{.Module.Path}}@{{.Module.Version}}{{end}}", b.pkg)
	if err != nil {
		return nil, err
	}
	paths := map[string]string{} // by heading
	for line := range strings.Lines(listing) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		pkg, folder, top, module := fields[0], fields[1], fields[2], fields[3]
		names, err := licenceFiles(folder, top)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", pkg, err)
		}
		for prefix, name := range fontTerms {
			if strings.HasPrefix(pkg, prefix) {
				names = append(names, name)
			}
		}
		for _, name := range names {
			paths[module+"/"+name] = filepath.Join(top, name)
		}
	}
	var all []byte
	add := func(heading string, text []byte, readErr error) {
		all, err = fmt.Appendf(all, "======== %s ========\n\n%s\n", heading, text), errors.Join(err, readErr)
	}
	text, readErr := os.ReadFile(filepath.Join(b.root, "LICENSE"))
	add("Lianliankan", text, readErr)
	for _, name := range []string{"LICENSE", "PATENTS"} {
		text, readErr = b.fromGoRoot(name)
		add("Go/"+name, text, readErr)
	}
	for _, heading := range slices.Sorted(maps.Keys(paths)) {
		text, readErr = os.ReadFile(paths[heading])
		add(heading, text, readErr)
	}
	text, readErr = b.openFontLicence()
	add("OFL-1.1, which github.com/hajimehoshi/bitmapfont names for some of its glyphs", text, readErr)
	return all, err
}

// openFontLicence takes the terms from a module that has a copy, as bitmapfont has none.
func (b build) openFontLicence() ([]byte, error) {
	folder, err := b.goTool("list", "-m", "-f", "{{.Dir}}", "github.com/go-text/typesetting")
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(filepath.Join(strings.TrimSpace(folder), "font", "testdata", "OFL.txt"))
	start := bytes.Index(text, []byte("SIL OPEN FONT LICENSE"))
	if start < 0 {
		return nil, errors.Join(errors.New("the text of the Open Font License was not found"), err)
	}
	return text[start:], nil
}

// licenceFiles lists those in a package's folder and in each one above it, up to its module's top.
func licenceFiles(folder, top string) (names []string, err error) {
	for ; len(folder) >= len(top); folder = filepath.Dir(folder) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() && licenceName.MatchString(name) && filepath.Ext(name) != ".go" {
				names = append(names, filepath.ToSlash(filepath.Join(folder, name)[len(top)+1:]))
			}
		}
	}
	if len(names) == 0 {
		return nil, errors.New("its module has no licence file, so it cannot be shipped")
	}
	return names, nil
}
