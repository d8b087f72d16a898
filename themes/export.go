package themes

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/base/imagefile"
	"lianliankan/themes/internal/sheet"
)

func encodePNG(img image.Image) []byte {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, img) // it fails only for an empty image
	return encoded.Bytes()
}

// quoted is text as a YAML string, whose escapes include all of Go's.
func quoted(text string) string { return strconv.Quote(strings.ToValidUTF8(text, "\ufffd")) }

func scaledName(stem string, scale int, ending string) string {
	if scale == 1 {
		return stem + ending
	}
	return fmt.Sprintf("%s@%dx%s", stem, scale, ending)
}

// export gives the files of the theme that has been gathered.
func (l *loader) export(name string) map[string][]byte {
	t, made := l.theme, map[string][]byte{}
	manifest := fmt.Sprintf("format: %d\nname: %s\nsheet: %s.png\ncell: %s\n", newestFormat, quoted(name), sheetStem, sizeText(t.cell))
	columns := sheetColumns(t.Count())
	for scale := 1; scale <= t.sharpestScale(); scale *= 2 {
		cell := t.cell.Mul(scale)
		if !isCell(sizeText(cell)) || !imagefile.Allowed(image.Pt(cell.X*columns, cell.Y*((t.Count()+columns-1)/columns))) {
			break
		}
		cells := make([]*image.RGBA, t.Count())
		for i, p := range t.pictures {
			cells[i] = p.fit(cell, true)
		}
		if scale == 1 && sheet.Used(sheet.Blanks(cells)) < len(cells) {
			manifest += fmt.Sprintf("count: %d\n", len(cells))
		}
		made[scaledName(sheetStem, scale, ".png")] = encodePNG(sheet.Join(cells, columns))
	}
	if len(made) == 0 {
		l.problems.Error(t.file, 0, i18n.M("%d pictures of %s are too large for one sheet", t.Count(), sizeText(t.cell)), i18n.M("use fewer pictures, or a smaller --cell"))
	}
	for i, file := range t.background.versions {
		ending, data := strings.ToLower(path.Ext(file.Name)), file.Data
		if ending == ".bmp" || !imagefile.IsImage(ending) {
			img, err := file.Decode()
			if l.failed(l.dir, err) {
				continue
			}
			ending, data = ".png", encodePNG(img)
		}
		scale := 1
		if i == 0 {
			manifest += "background: background" + ending + "\n"
		} else {
			_, scale = splitScale(files.Disk(file.Name).Stem())
		}
		made[scaledName("background", scale, ending)] = data
	}
	l.problems.Add(t.damage()...)
	made[manifestName] = []byte(manifest)
	l.decide(i18n.N(t.Count(), "the theme %s has %d picture", "the theme %s has %d pictures", diag.Quote(name), t.Count()))
	return made
}

// sheetColumns fills the last row if it can.
func sheetColumns(count int) int {
	for columns := min(count, 12); columns >= 5; columns-- {
		if count%columns == 0 {
			return columns
		}
	}
	return min(count, 10)
}

// finishedTheme finds the folder of a theme that has a manifest, if that is what sources are.
func finishedTheme(sources []files.Path) (files.Path, bool) {
	for _, p := range sources {
		if isManifest(p) {
			return p.Dir(), true
		}
		if _, found := manifestIn(p); found && len(sources) == 1 {
			return p, true
		}
	}
	return files.Path{}, false
}

// copyTheme gives the files of a theme that loads.
func (l *loader) copyTheme(source files.Path, opt ImportOptions) map[string][]byte {
	origin := loadPath(source)
	l.problems.Add(*origin.problems...)
	if l.problems.HasErrors() {
		return nil
	}
	l.problems.Add(origin.theme.damage()...)
	if opt != (ImportOptions{Force: opt.Force}) {
		l.problems.Warn(source.String(), 0, i18n.M("the flags are not used, because this is already a theme"), i18n.M("edit its theme.yaml, or import its images alone"))
	}
	names := slices.Collect(maps.Values(origin.named))
	for _, folder := range []string{".", "extras", "sounds"} {
		for _, p := range source.Join(folder).List() {
			if isManifest(p) || imagefile.IsImage(p.Base()) || slices.Contains([]string{".wav", ".ogg", ".json", ".txt", ".md", ""}, p.Ext()) && p.IsFile() {
				names = append(names, path.Join(folder, p.Base()))
			}
		}
	}
	made := map[string][]byte{}
	for _, name := range names {
		if strings.HasPrefix(name, "../") {
			l.problems.Error(source.String(), 0, i18n.M("%s is outside the theme's folder", diag.Quote(name)), i18n.M("copy the file into the theme's folder, and give its name"))
			continue
		}
		for _, p := range append(sharperFiles(source.Join(name)), source.Join(name)) {
			data, err := p.Read(imagefile.MostBytes)
			l.failed(p, err)
			made[path.Join(path.Dir(name), p.Base())] = data
		}
	}
	l.decide(i18n.M("%s is already a theme, so it is copied as it is", diag.Quote(source.Base())))
	return made
}

// write saves the manifest last, so that a running game never meets half a theme.
func (l *loader) write(made map[string][]byte, force bool) {
	names := slices.Sorted(maps.Keys(made))
	names = slices.Concat(slices.DeleteFunc(slices.Clone(names), isManifestName), slices.DeleteFunc(names, func(name string) bool { return !isManifestName(name) }))
	stale := l.staleFiles(made)
	inTheWay := slices.Clone(stale)
	for _, name := range names {
		p := l.dir.Join(name)
		// A background that is imported into its own folder is not in its own way.
		if data, _ := p.Read(imagefile.MostBytes); p.IsDir() || p.IsFile() && (!isBackground(p) || !bytes.Equal(data, made[name])) {
			inTheWay = append(inTheWay, p)
		}
	}
	if len(inTheWay) > 0 && !force {
		l.problems.Error(inTheWay[len(inTheWay)-1].String(), 0, i18n.M("this file already exists"), i18n.M("choose another folder, or overwrite it with --force"))
		return
	}
	for _, name := range names {
		if p := l.dir.Join(name); l.failed(p, files.WriteAtomic(p.String(), made[name])) {
			return
		}
	}
	for _, p := range stale {
		l.failed(p, os.Remove(p.String()))
	}
	for _, p := range imagesIn(l.dir) {
		if n, numbered := numberOf(p); numbered && made[p.Base()] == nil {
			l.problems.Warn(p.String(), 0, i18n.M("this file lies beside the new sheet, and so replaces picture %d", n), i18n.M("move it away if that is not what you want"))
		}
	}
}

// staleFiles are the sharper copies of the images being replaced, which would go on showing.
func (l *loader) staleFiles(made map[string][]byte) []files.Path {
	var stale []files.Path
	for _, name := range slices.Sorted(maps.Keys(made)) {
		for _, p := range sharperFiles(l.dir.Join(name)) {
			if imagefile.IsImage(name) && made[path.Join(path.Dir(name), p.Base())] == nil {
				stale = append(stale, p)
			}
		}
	}
	return stale
}
