package board

import (
	"image"
	"slices"
	"strings"
	"testing"

	"lianliankan/internal/files"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/levels"
	"lianliankan/themes"
)

const twentyPairs = `pairs: [[homework, 家庭作业], [congratulations, 祝贺], [ice cream, 冰淇淋], [cat, 猫], [window, "窗户；窗口"],
  [environment, 环境], [take care of, "照顾，照料；处理"], [library, 图书馆], [Wednesday, 星期三], [big, 大的], [dictionary, 词典], [run, 跑],
  [strawberry, 草莓], [umbrella, 雨伞], [museum, 博物馆], [beautiful, 美丽的], [grandmother, "祖母；外祖母"], [sun, 太阳], [weather, 天气], [computer, 电脑]]`

func TestWordsAreWholeEvenAndLegibleOnEveryScreen(t *testing.T) {
	level, _ := levels.Parse(files.Disk("w.yaml"), twentyPairs, nil)
	for _, folder := range files.Top(themes.Bundled, "").List() {
		theme, _ := themes.Load(folder)
		if theme == nil {
			continue
		}
		for _, screen := range []struct{ width, height, scale, fewest int }{{390, 844, 3, 9}, {360, 640, 2, 6}, {844, 390, 3, 8}, {1100, 720, 1, 18}} {
			var f kit.Frame
			f.Begin(kit.Input{Size: image.Pt(screen.width*screen.scale, screen.height*screen.scale), DeviceScale: float64(screen.scale)})
			f.SetTheme(theme)
			area := kit.Rect{W: f.Screen.W - 20, H: f.Screen.H - min(230, f.Screen.H/4)}
			fitter := FitterFor(&f, area)
			pairs := level.Lesson.Pairs[:fitter.Most(level.Lesson.Pairs[:18])]
			columns, _ := fitter.Columns(pairs)
			round, _ := level.Round(pairs, columns)
			deal, _ := round.Recipe.Deal(t.Context(), 1)
			look := Look{Theme: theme, Words: WordsOf(round)}
			shape := look.Shape(deal.Opening.Board)
			shape.Margin = SlimMargin
			g := Fit(&f, area, shape)
			for p, tile := range deal.Opening.Board.Tiles() {
				look.DrawTile(&f, g.Rect(p), Tile{Picture: tile.Picture})
			}
			if filled := g.Bounds().W * g.Bounds().H / (area.W * area.H); len(pairs) < screen.fewest || filled < 0.6 {
				t.Errorf("%s, %v: %d pairs fill %.2f", folder, screen, len(pairs), filled)
			}
			sizes := [2][]float64{}
			for _, tile := range look.Words.shown {
				sizes[tile.side] = append(sizes[tile.side], tile.size*f.Scale/float64(screen.scale))
				broken := tile.side == 0 && strings.Join(tile.lines, " ") != tile.text
				if broken || slices.ContainsFunc(tile.lines, func(line string) bool {
					return f.Width(line, kit.Type{Size: tile.size, Bold: tile.side == 0}) > look.Words.room.X+0.5
				}) {
					t.Errorf("%s, %v: %q is set as %q", folder, screen, tile.text, tile.lines)
				}
			}
			for _, side := range sizes {
				if slices.Min(side) < legiblePixels-1e-6 || slices.Min(side) != slices.Max(side) {
					t.Errorf("%s, %v: sizes from %.1f to %.1f", folder, screen, slices.Min(side), slices.Max(side))
				}
			}
			t.Logf("%s %v: %d pairs in %d columns at %.1f and %.1f px", folder, screen, len(pairs), columns, sizes[0][0], sizes[1][0])
		}
	}
}

func TestAFewPairsAreNotDealtInOneLine(t *testing.T) {
	level, _ := levels.Parse(files.Disk("w.yaml"), "pairs: [[cat, 猫], [dog, 狗], [ox, 牛]]", nil)
	if columns, _ := SharedFitter().Columns(level.Lesson.Pairs); columns != 2 {
		t.Errorf("%d columns", columns)
	}
}

// Links to a list's deal rely on these answers.
func TestTheSharedBoardStaysAsItIs(t *testing.T) {
	level, _ := levels.Parse(files.Disk("w.yaml"), twentyPairs, nil)
	fitter := SharedFitter()
	count := fitter.Most(level.Lesson.Pairs[:18])
	if columns, legible := fitter.Columns(level.Lesson.Pairs[:count]); count != 9 || columns != 2 || !legible {
		t.Errorf("%d pairs in %d columns", count, columns)
	}
}
