package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/files"
	"lianliankan/internal/game/guide"
	"lianliankan/internal/game/ui/app"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
	"lianliankan/themes"
)

var retake = flag.Bool("retake", false, "have TestScreenshots write the manual's pictures into docs/images")

// TestScreenshots follows the guides in the real window. It needs Xvfb, xdotool, xclip and pngquant.
func TestScreenshots(t *testing.T) {
	if !*retake {
		t.Skip("it runs only with -retake")
	}
	scenes := map[string]func(*scene){
		"board": shootBoard, "modes": shootModes, "race": shootRace, "studio": shootStudio, "sheet": shootSheet,
		"list": shootList, "editor": shootEditor, "source": shootSource, "phone": shootPhone,
	}
	for name, shoot := range scenes {
		for _, language := range []i18n.Language{i18n.English, i18n.Chinese} {
			t.Run(name+"/"+string(language), func(t *testing.T) {
				shoot(&scene{t: t, language: language, screen: startDisplay(t), size: guide.ScreenshotSize})
			})
		}
	}
}

func shootBoard(s *scene) {
	s.open(app.Options{Level: "classic/pocket", Seed: new(uint64(7))})
	s.solve("board", "classic/pocket", 7, 7)
	s.key("h")
	s.saveForGuide("board")
}

func shootModes(s *scene) {
	s.open(app.Options{})
	s.use("levels")
	s.saveForGuide("modes")
}

func shootRace(s *scene) {
	const level = "versus/snowball"
	text, _ := fs.ReadFile(levels.Bundled, level+".yaml")
	s.content = map[string]string{"levels/" + level + ".yaml": string(text) + "seed: 7\n"}
	s.open(app.Options{})
	s.use("versus")
	s.use("rival/fox")
	s.use("start")
	time.Sleep(12 * time.Second) // for the count, and the rival's first moves
	s.solve("first/board", level, 7, 5)
	s.saveForGuide("race")
}

func shootStudio(s *scene) {
	animals, _ := themes.Load(files.Top(themes.Bundled, "themes").Join("animals"))
	folder := s.t.TempDir()
	for n := 1; n <= 12; n++ {
		writeFile(s.t, filepath.Join(folder, fmt.Sprint(n, ".png")), string(s.encode(animals.Picture(n, image.Pt(160, 160)))))
	}
	s.chooseInStudio(folder)
	s.use("all")
	s.use("picture/3")
	s.saveForGuide("studio")
}

func shootSheet(s *scene) {
	sheet, _ := fs.ReadFile(themes.Bundled, "animals/tiles@2x.png")
	s.chooseInStudio(writeFile(s.t, filepath.Join(s.t.TempDir(), "sprites.png"), string(sheet)))
	s.use("tab/sheet")
	s.saveForGuide("sheet")
}

func (s *scene) chooseInStudio(path string) {
	s.open(app.Options{})
	s.use("themes")
	s.use("new")
	s.use("choose")
	s.fill("path", path)
}

func shootList(s *scene) {
	s.open(app.Options{Level: "words"})
	s.use("new-list")
	s.copy(s.example(guide.Words).Text)
	s.use("paste")
	s.fill("name", i18n.Variants(map[string]string{"en": "Fruit", "zh": "水果"}).In(s.language))
	s.saveForGuide("list")
	s.use("play")
	s.saveForGuide("words")
}

func shootEditor(s *scene) {
	s.open(app.Options{Edit: true})
	grid := s.place("grid")
	stroke := func(x1, y1, x2, y2 int) {
		s.window.drag("1", grid.Column(x1-1, 12, 0).Row(y1-1, 8, 0).Centre(), grid.Column(x2-1, 12, 0).Row(y2-1, 8, 0).Centre())
	}
	s.key("m")
	for _, line := range [][4]int{{1, 1, 2, 1}, {6, 1, 6, 1}, {1, 5, 1, 8}, {2, 6, 2, 8}, {3, 7, 3, 8}, {4, 8, 4, 8}} {
		stroke(line[0], line[1], line[2], line[3])
	}
	s.use("cell/ice/Ice")
	stroke(5, 4, 6, 4)
	stroke(6, 5, 6, 5)
	s.use("key/gravity/down")
	s.saveForGuide("editor")
}

func shootSource(s *scene) {
	example := s.example(guide.Levels)
	file := writeFile(s.t, filepath.Join(s.t.TempDir(), example.File), example.Text+"\n")
	s.open(app.Options{Level: file, Seed: new(uint64(7))})
	s.key("p")
	s.use("remix")
	writeFile(s.t, file, strings.Replace(example.Text, "gravity: down", "gravity: lfet", 1)+"\n")
	s.saveForGuide("source")
}

// shootPhone is for the README alone, so it lies outside the folders that the game embeds.
func shootPhone(s *scene) {
	s.size = image.Pt(400, 720)
	s.open(app.Options{Level: "classic/normal", Seed: new(uint64(3)), Theme: "animals"})
	s.key("h")
	s.save("phone-" + string(s.language))
}

// scene is the real window, and a twin that is given the same input, to learn where things are.
type scene struct {
	t        *testing.T
	language i18n.Language
	size     image.Point
	// content has files for the user's folder.
	content map[string]string

	screen *framebuffer
	window *window
	twin   *twin
}

func (s *scene) open(options app.Options) {
	data := s.t.TempDir()
	for name, text := range s.content {
		if err := files.WriteAtomic(filepath.Join(data, name), []byte(text)); err != nil {
			s.t.Fatal(err)
		}
	}
	args := []string{"play", "--lang", string(s.language)}
	if options.Edit {
		args[0] = "edit"
	}
	if options.Level != "" {
		args = append(args, options.Level)
	}
	if options.Seed != nil {
		args = append(args, "--seed", strconv.FormatUint(*options.Seed, 10))
	}
	if options.Theme != "" {
		args = append(args, "--theme", options.Theme)
	}
	s.window = start(s.t, data, args...)
	s.window.resize(s.size.X, s.size.Y)
	options.Language = string(s.language)
	s.twin = s.window.twin(options, 1)
	time.Sleep(2 * time.Second)
}

func (s *scene) place(id string) kit.Rect { return s.window.find(s.twin, id) }

// tell gives the twin one frame's input, and both the time to act on it.
func (s *scene) tell(change func(*kit.Input)) {
	input := s.twin.input
	change(&input)
	for _, each := range []kit.Input{s.twin.input, input, s.twin.input} {
		s.twin.Update(each)
	}
	time.Sleep(time.Second)
}

func (s *scene) use(id string) {
	at := s.place(id).Centre()
	s.window.click(at)
	s.tell(func(in *kit.Input) { in.Pointer, in.Left = at, kit.MouseButton{Pressed: true, Released: true} })
}

func (s *scene) key(key kit.Key) {
	s.window.press(strings.Replace(string(key), string(kit.Enter), "Return", 1))
	s.tell(func(in *kit.Input) { in.Keys = []kit.Key{key} })
}

func (s *scene) copy(text string) {
	s.twin.Copy(text)
	xclip := exec.Command("xclip", "-selection", "clipboard") // it stays until its display ends
	xclip.Stdin = strings.NewReader(text)
	if err := xclip.Run(); err != nil {
		s.t.Fatal("xclip: ", err)
	}
}

// fill pastes, as xdotool has no input method to type Chinese with.
func (s *scene) fill(id, text string) {
	s.copy(text)
	s.use(id)
	for _, key := range []kit.Key{"ctrl+a", "ctrl+v", kit.Enter} {
		s.key(key)
	}
}

// solve clicks the first moves of a bundled level's winning line.
func (s *scene) solve(widget, name string, seed uint64, moves int) {
	level, problems := levels.Load(files.Top(levels.Bundled, "levels").Join(name+".yaml"), []files.Path{levels.BundledPlugins()})
	if level == nil {
		s.t.Fatal(problems)
	}
	deal, err := level.Recipe.Deal(s.t.Context(), seed)
	if err != nil {
		s.t.Fatal(err)
	}
	board := s.place(widget)
	columns, rows := level.Recipe.Layout.Size()
	for _, pair := range deal.Line[:moves] {
		for _, cell := range []engine.Point{pair.A, pair.B} {
			s.window.click(board.Column(cell.X-1, columns, 0).Row(cell.Y-1, rows, 0).Centre())
		}
	}
}

// example is the first in a guide.
func (s *scene) example(topic guide.Topic) guide.Block {
	blocks := topic.Read(s.language).Blocks
	return blocks[slices.IndexFunc(blocks, func(block guide.Block) bool { return block.Kind == guide.Example })]
}

func (s *scene) encode(picture image.Image) []byte {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		s.t.Fatal(err)
	}
	return data.Bytes()
}

func (s *scene) saveForGuide(name string) { s.save(filepath.Join(string(s.language), name)) }

// save crops the display to the window. It waits for tooltips, sparks and messages to go.
func (s *scene) save(name string) {
	s.window.xdotool("mousemove", strconv.Itoa(screenWidth-1), "0", "sleep", "5")
	picture := image.NewRGBA(image.Rectangle{Max: s.size})
	for y := range s.size.Y {
		for x := range s.size.X {
			picture.SetRGBA(x, y, s.screen.at(image.Pt(x, y)))
		}
	}
	pngquant := exec.Command("pngquant", "--nofs", "--speed", "1", "--strip", "192", "-")
	pngquant.Stdin = bytes.NewReader(s.encode(picture))
	small, err := pngquant.Output()
	if err == nil {
		err = os.WriteFile(filepath.Join("../../../../docs/images", name+".png"), small, 0o644)
	}
	if err != nil {
		s.t.Fatal(err)
	}
}
