package themedoc

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/draw"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/themeparts"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes"
)

// The longer sides at which images are kept. A picture's leaves room to crop it.
const (
	PictureSide    = 800
	BackgroundSide = 2560
	// OwnSize keeps every pixel, as a sheet needs.
	OwnSize = imagefile.MostSide
)

var unsafeInName = regexp.MustCompile(`(?i)[<>:"/\\|?*@\x00-\x1f]|^[.~# ]+|^(con|prn|aux|nul|com\d|lpt\d)$`)

// safeStem makes a name that every system takes, and that the loader does not pass over.
func safeStem(name string) string {
	runes := []rune(unsafeInName.ReplaceAllString(strings.ToValidUTF8(name, "_"), "_"))
	if len(runes) == 0 {
		return "_"
	}
	return string(runes[:min(len(runes), 48)])
}

// ReadImage gives an image, reduced to a side if it is larger. A photo is always saved anew, which
// leaves behind where and when it was taken. The error is a diag.Problem.
func ReadImage(p files.Path, side int) (File, error) {
	file, err := imagefile.Open(p)
	if err != nil {
		return File{}, err
	}
	longest := max(file.Size.X, file.Size.Y)
	img, err := file.DecodeReduced(longest / side)
	if err != nil {
		return File{}, err
	}
	stem := safeStem(p.Stem())
	if side == OwnSize || file.Animated() || longest <= side && !file.Lossy {
		return File{stem + file.Ending(), file.Data}, nil
	}
	small := imagefile.RGBA(img)
	if size := small.Rect.Max; max(size.X, size.Y) > side {
		size = size.Mul(side).Div(max(size.X, size.Y))
		small = image.NewRGBA(image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)))
		draw.ApproxBiLinear.Scale(small, small.Rect, imagefile.RGBA(img), img.Bounds(), draw.Src, nil)
	}
	return encode(stem, small, file.Lossy && small.Opaque()), nil
}

// encode cannot fail, as the image is not empty and goes to memory.
func encode(stem string, img image.Image, isPhoto bool) File {
	var data bytes.Buffer
	if isPhoto {
		_ = jpeg.Encode(&data, img, &jpeg.Options{Quality: 88})
		return File{stem + ".jpg", data.Bytes()}
	}
	_ = png.Encode(&data, img)
	return File{stem + ".png", data.Bytes()}
}

// ReadFile gives a file as it is. The error is a diag.Problem.
func ReadFile(p files.Path) (File, error) {
	const mostBytes = 32 << 20
	data, err := p.Read(mostBytes)
	return File{safeStem(p.Stem()) + p.Ext(), data}, err
}

// ReadSound gives a sound that the game can play. The error is a diag.Problem.
func ReadSound(p files.Path) (File, error) {
	file, err := ReadFile(p)
	if err == nil {
		_, err = audio.Decode(p.String(), file.Data)
	}
	return file, err
}

// Delivery is an artist's files, read and ready to go into a theme.
type Delivery struct {
	Pictures []File
	// Sheet has files if it is to be the theme's, and Doubt then says why its cut may be wrong.
	Sheet      []File
	Doubt      i18n.Message
	Background File
	// Problems name each file that is left out.
	Problems diag.List

	cut           themeparts.Cut
	crisp         bool
	marks, sounds map[string]File
}

// Wish says how Prepare is to take sheets.
type Wish int

// The wishes.
const (
	// CutSheets makes single pictures of every sheet, for a theme that has one already.
	CutSheets Wish = iota
	// AcceptSheet makes the theme's sheet of a file that plainly is one.
	AcceptSheet
	// ExpectSheet does so also of a lone image that is no photo.
	ExpectSheet
	// DemandSheet does so of any lone image.
	DemandSheet
)

// Prepare reads files and folders, which takes a while, and tells progress of each picture for as
// long as that wants it to go on. It touches no document.
func Prepare(paths []files.Path, wish Wish, progress func(done, total int) bool) Delivery {
	intake := themes.Sort(paths, wish == DemandSheet || wish == ExpectSheet && !hasPhoto(paths))
	d := Delivery{Problems: intake.Problems, marks: map[string]File{}, sounds: map[string]File{}}
	for i, sheet := range intake.Sheets {
		if i == 0 && wish != CutSheets {
			d.takeSheet(sheet)
		} else {
			d.cutUp(sheet)
		}
	}
	for i, p := range intake.Pictures {
		if !progress(i, len(intake.Pictures)) {
			return Delivery{}
		}
		if file, err := ReadImage(p, PictureSide); d.kept(p, err) {
			d.Pictures = append(d.Pictures, file)
		}
	}
	if p := intake.Background; !p.IsZero() {
		if file, err := ReadImage(p, BackgroundSide); d.kept(p, err) {
			d.Background = file
		}
	}
	d.takeExtras(intake)
	return d
}

func hasPhoto(paths []files.Path) bool {
	return slices.ContainsFunc(paths, func(p files.Path) bool {
		return slices.Contains([]string{".jpg", ".jpeg", ".heic", ".heif", ".avif", ".svg", ".gif"}, p.Ext())
	})
}

func (d *Delivery) kept(p files.Path, err error) bool {
	if err != nil {
		d.Problems.Add(diag.From(p.String(), err))
	}
	return err == nil
}

func (d *Delivery) takeSheet(sheet themeparts.NewSheet) {
	cut := sheet.Cut
	var own []File
	for _, p := range sheet.Files {
		file, err := ReadFile(p)
		if imagefile.IsImage(p.Base()) {
			file, err = ReadImage(p, OwnSize)
		}
		if !d.kept(p, err) {
			return
		}
		for _, name := range []*string{&cut.Sheet, &cut.Atlas, &cut.Mask} {
			if *name == p.Base() {
				*name = file.Name
			}
		}
		own = append(own, file)
	}
	d.Sheet, d.cut, d.crisp, d.Doubt = own, cut, sheet.Crisp, sheet.Doubt
}

func (d *Delivery) cutUp(sheet themeparts.NewSheet) {
	source := sheet.Files[0]
	if !sheet.Doubt.IsZero() {
		d.Problems.Error(source.String(), 0, sheet.Doubt, i18n.M("choose it under Grid, where you can set how it is cut"))
		return
	}
	for i, picture := range sheet.Pictures {
		name := picture.Name
		if name == "" {
			name = fmt.Sprintf("%s-%d", source.Stem(), i+1)
		}
		size, _ := picture.Measure()
		d.Pictures = append(d.Pictures, encode(safeStem(name), picture.Whole(size), false))
	}
}

func (d *Delivery) takeExtras(intake themeparts.Intake) {
	for _, p := range intake.Marks {
		if file, err := ReadImage(p, PictureSide); d.kept(p, err) {
			d.marks[yamlfile.Word(safeStem(p.Stem()))] = file
		}
	}
	for _, p := range intake.Sounds {
		if name := yamlfile.Word(p.Stem()); !slices.Contains(themes.SoundNames, name) {
			d.Problems.Error(p.String(), 0, i18n.M("no sound is called %s", diag.Quote(name)), i18n.M("choose it under Sounds, beside the sound that it replaces"))
		} else if file, err := ReadSound(p); d.kept(p, err) {
			d.sounds[name] = file
		}
	}
	for _, p := range intake.Unused {
		d.Problems.Error(p.String(), 0, i18n.M("a theme has no use for this"), i18n.Message{})
	}
}

// Take puts a delivery into the theme, whose parts must be those of the document as it is.
func (e *Edit) Take(d Delivery, parts themeparts.Parts) {
	ownsNone := len(parts.Pictures) == 0 || parts.Borrowed && e.root.Get("pictures-from") == nil
	if len(d.Pictures) > 0 || d.Sheet != nil { // listing the loose pictures keeps them beside a sheet
		e.Pictures(parts, func(p *Pictures) { p.Add(d.Pictures...) })
	}
	if ownsNone && d.Sheet == nil && areTiny(d.Pictures) {
		e.SetWord("smooth", "false")
	}
	if d.Sheet != nil {
		if parts.Sheet != nil {
			e.RemoveSheet(parts.Sheet.Cut)
		}
		e.setSheet(d.cut, d.Sheet, d.crisp)
	}
	if d.Background.Data != nil {
		e.ClearBackground(parts.Background)
		e.SetFile("background", d.Background)
	}
	for name, file := range d.marks {
		e.SetMark(name, file)
	}
	for name, file := range d.sounds {
		e.SetSound(name, file)
	}
}

// areTiny reports whether pictures are so small that they can only be pixel art.
func areTiny(pictures []File) bool {
	const tiny = 32
	return len(pictures) > 0 && !slices.ContainsFunc(pictures, func(file File) bool {
		config, _, err := image.DecodeConfig(bytes.NewReader(file.Data))
		return err != nil || max(config.Width, config.Height) > tiny
	})
}
