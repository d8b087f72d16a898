package e2e

import (
	"encoding/json"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
)

const smallLevel = "size: 6x4\npictures: 6\ntime: 10:00\ngravity: down\n"

// table is a level in play in the window, with the way to win it.
type table struct {
	*window
	level    string
	bounds   kit.Rect
	solution [][4]int
}

func writeFile(t testing.TB, name, text string) string {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return name
}

func openTable(t testing.TB, deviceScale float64, size image.Point) *table {
	t.Helper()
	level := writeFile(t, filepath.Join(t.TempDir(), "small.yaml"), smallLevel)
	game := &table{window: start(t, t.TempDir(), "play", level, "--seed", "7"), level: level}
	game.resize(size.X, size.Y)
	game.bounds = game.find(game.twinOf(level, deviceScale), "board")
	output, err := exec.Command(game.process.Path, "deal", level, "--seed", "7", "--json").Output()
	var deal struct{ Solution [][4]int }
	if err != nil || json.Unmarshal(output, &deal) != nil || len(deal.Solution) != 12 {
		t.Fatalf("game deal gave %s, %v", output, err)
	}
	game.solution = deal.Solution
	return game
}

// played counts the moves in the player's files; a won game has them all.
func (g *table) played() int {
	store := g.progress()
	if store.Statistics().Wins > 0 {
		return len(g.solution)
	}
	if games := store.Games(); len(games) > 0 {
		return games[0].Moves
	}
	return 0
}

func (g *table) playUpTo(count int) {
	g.t.Helper()
	for done := g.played(); done < count; done++ {
		move := g.solution[done]
		g.insist("a pair to go", func() {
			g.click(kit.Vec{X: g.bounds.X - 4, Y: g.bounds.Y + 4}) // beside the board: drops any selection
			// Near opposite corners, so that a misplaced board would pick other tiles.
			for i, p := range []engine.Point{{X: move[0], Y: move[1]}, {X: move[2], Y: move[3]}} {
				inset := 0.92 - 0.84*float64(i)
				g.click(kit.Vec{X: g.bounds.X + g.bounds.W*(float64(p.X)-inset)/6, Y: g.bounds.Y + g.bounds.H*(float64(p.Y)-inset)/4})
			}
		}, func() bool { return g.played() > done })
	}
}

func TestClicksClearABoard(t *testing.T) {
	game := openTable(t, 1, image.Pt(1000, 700))
	game.playUpTo(len(game.solution))
	if replays := game.progress().Replays(); len(replays) != 1 || !replays[0].Won || replays[0].Score < 120 {
		t.Errorf("the records hold %+v", replays)
	}
}

func TestClicksLandAt125Percent(t *testing.T) {
	needDisplay(t)
	resources := func(text string) error {
		return exec.Command("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", text).Run()
	}
	// Only a display of the tests' own may have its scale changed.
	if os.Getenv("LIANLIANKAN_TEST_ALL") == "" {
		t.Skip("this changes the display's scale; set LIANLIANKAN_TEST_ALL under xvfb-run")
	}
	if err := resources("Xft.dpi:\t120\n"); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = resources("") })
	game := openTable(t, 1.25, image.Pt(1015, 705))
	game.playUpTo(4)
	game.press("ctrl+q")
	game.await("the size in system units to be saved", func() bool { return game.progress().Settings().WindowWidth == 812 })
}

func TestAKilledGameContinues(t *testing.T) {
	game := openTable(t, 1, image.Pt(1000, 700))
	game.playUpTo(5)
	game.kill()
	writeFile(t, game.level, "size: 2x2\npictures: 1\n")
	game.window = start(t, game.data)
	game.resize(1000, 700)
	game.press("Return") // Continue
	game.playUpTo(len(game.solution))
}

func TestASavedFileShowsAtOnce(t *testing.T) {
	game := openTable(t, 1, image.Pt(1000, 700))
	game.playUpTo(2)
	writeFile(t, game.level, smallLevel+"gravety: up\n")
	game.await("the problem", func() bool { return strings.Contains(game.log.String(), `small.yaml:5: unknown key "gravety"`) })
	writeFile(t, game.level, strings.Replace(smallLevel, "10:00", "20:00", 1))
	game.await("the reload", func() bool { return strings.Contains(game.log.String(), "reloaded "+game.level) })
	game.await("the game to go on under the new rules", func() bool {
		store := game.progress()
		playback, _ := store.OpenGame(store.Games()[0].ID, nil)
		saved := playback.Resume()
		defer saved.Close()
		return strings.Contains(saved.Level.Source.Files["small.yaml"], "20:00") && saved.Moves() == 2 && !saved.Ranked()
	})
	game.playUpTo(4)
}
