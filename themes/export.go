package themes

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"path"
	"slices"
	"strconv"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/themes/internal/pixels"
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
func (l importer) export(name string) map[string][]byte {
	t, made := l.theme, map[string][]byte{}
	manifest := fmt.Sprintf("format: %d\nname: %s\n", newestFormat, quoted(name))
	if t.Count() > 0 {
		manifest += l.exportSheets(made)
		l.decide(i18n.N(t.Count(), "the theme %s has %d picture", "the theme %s has %d pictures", diag.Quote(name), t.Count()))
	} else {
		manifest += "pictures-from: " + Default + "\n"
		l.decide(i18n.M("the theme %s takes its pictures from %s", diag.Quote(name), diag.Quote(Default)))
	}
	manifest += l.exportBackground(made) + t.exportListings(made)
	l.problems.Add(t.damage()...)
	made[manifestName] = []byte(manifest)
	return made
}

// exported gives a picture in a cell. Pixel art is enlarged only by whole multiples.
func (t *Theme) exported(p picture, cell image.Point) *image.RGBA {
	size := p.versions[0].size
	if times := min(cell.X/size.X, cell.Y/size.Y); !t.smooth && times >= 1 {
		return pixels.Centre(p.fit(size.Mul(times), false), cell)
	}
	return p.fit(cell, true)
}

// exportSheets adds the sheet at each scale to made, and gives its lines of the manifest.
func (l importer) exportSheets(made map[string][]byte) string {
	t := l.theme
	lines := fmt.Sprintf("sheet: %s.png\ncell: %s\n", sheetStem, sizeText(t.cell))
	columns := sheetColumns(t.Count())
	for scale := 1; scale <= t.sharpestScale(); scale *= 2 {
		cell := t.cell.Mul(scale)
		if !isCell(sizeText(cell)) || !imagefile.Allowed(image.Pt(cell.X*columns, cell.Y*((t.Count()+columns-1)/columns))) {
			break
		}
		cells := make([]*image.RGBA, t.Count())
		for i, p := range t.pictures {
			cells[i] = t.exported(p, cell)
		}
		if scale == 1 && sheet.Used(sheet.Blanks(cells)) < len(cells) {
			lines += fmt.Sprintf("count: %d\n", len(cells))
		}
		made[scaledName(sheetStem, scale, ".png")] = encodePNG(sheet.Join(cells, columns))
	}
	if len(made) == 0 {
		l.problems.Error(t.file, 0, i18n.M("%d pictures of %s are too large for one sheet", t.Count(), sizeText(t.cell)), i18n.M("use fewer pictures, or a smaller --cell"))
	}
	if !t.smooth {
		lines += "smooth: false\n"
	}
	return lines
}

// exportListings adds each animation to made as a row of frames, and gives the list that has them and the names.
func (t *Theme) exportListings(made map[string][]byte) string {
	lines, needed := "pictures:\n", false
	for i, p := range t.pictures {
		item := fmt.Sprint("from: ", i+1)
		if p.name != "" {
			item, needed = item+", name: "+quoted(p.name), true
		}
		if m := t.motionOf(i + 1); len(m.frames) > 1 {
			cell := t.cell.Mul(max(min(t.sharpestScale(), largestFrame/t.cell.Y), 1))
			var frames []*image.RGBA
			var times []string
			for j, frame := range m.frames[:min(len(m.frames), imagefile.MostSide/cell.X)] {
				frames, times = append(frames, t.exported(frame, cell)), append(times, fmt.Sprint(min(m.lasts[j].Milliseconds(), 60_000)))
			}
			if len(slices.Compact(slices.Clone(times))) == 1 {
				times = times[:1]
			}
			file := fmt.Sprintf("animations/%d.png", i+1)
			made[file] = encodePNG(sheet.Join(frames, len(frames)))
			item, needed = fmt.Sprintf("%s, frames: %s, ms: [%s]", item, file, strings.Join(times, ", ")), true
		}
		lines += "  - {" + item + "}\n"
	}
	if !needed {
		return ""
	}
	return lines
}

// exportBackground adds the background to made, and gives its line of the manifest.
func (l importer) exportBackground(made map[string][]byte) (line string) {
	t := l.theme
	for i, file := range t.background.versions {
		ending, data := file.Ending(), file.Data
		if own := strings.ToLower(path.Ext(file.Name)); own == ".jpeg" {
			ending = own
		} else if ending == ".bmp" {
			img, err := file.Decode()
			if l.failed(l.dir, err) {
				continue
			}
			ending, data = ".png", encodePNG(img)
		}
		scale := 1
		if i == 0 {
			line = "background: background" + ending + "\n"
		} else {
			_, scale = splitScale(files.Disk(file.Name).Stem())
		}
		made[scaledName("background", scale, ending)] = data
	}
	return line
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
