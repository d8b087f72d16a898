//go:build !js

package profile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"
	"time"

	"lianliankan/internal/game/record"
	"lianliankan/internal/game/record/recordtest"
)

const childDir = "PROFILE_TEST_DIR"

// child runs the present test again in a process of its own, which finds dir in childDir.
func child(t *testing.T, dir string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), childDir+"="+dir)
	return command
}

// saveForever plays on from the saved game. It prints the number of each round once that is written.
func saveForever(t *testing.T, dir string) {
	store := Open(dir)
	playback, _ := store.OpenGame(store.Games()[0].ID, nil)
	game := playback.Resume().Game()
	for t.Context().Err() == nil {
		game.Seed++
		fmt.Println(game.Seed - 1)
		save(store, game)
		finish(store, record.Finished{Game: game, Result: record.Result{Won: true, Score: int(game.Seed)}})
		settings := store.Settings()
		settings.Theme = strconv.FormatUint(game.Seed, 10)
		store.SetSettings(settings)
		store.Flush()
	}
}

func temporaryFiles(dir string) []string {
	return append(recordtest.Must(filepath.Glob(filepath.Join(dir, ".*.tmp"))), recordtest.Must(filepath.Glob(filepath.Join(dir, "*", ".*.tmp")))...)
}

func TestKillsDuringSavesLoseNothing(t *testing.T) {
	if dir := os.Getenv(childDir); dir != "" {
		saveForever(t, dir)
	}
	dir, played := t.TempDir(), recordtest.Deal(t, recordtest.Small, 0).After(5)
	first := Open(dir)
	save(first, played.Game())
	first.Flush()
	random, interrupted := rand.New(rand.NewPCG(1, 2)), 0
	for kill := range 200 {
		before := Open(dir)
		start, _ := before.Game(played.ID)
		command := child(t, dir)
		output := bufio.NewReader(recordtest.Must(command.StdoutPipe()))
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		recordtest.Must(output.ReadString('\n'))
		time.Sleep(time.Duration(random.IntN(12000)) * time.Microsecond)
		if err := command.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		rounds := bytes.Count(recordtest.Must(io.ReadAll(output)), []byte("\n"))
		_ = command.Wait() // it says that the child was killed
		if left := temporaryFiles(dir); len(left) > 0 {
			interrupted++
		}

		store := Open(dir)
		expectNotices(t, store)
		saved, found := store.Game(played.ID)
		playback, _ := store.OpenGame(played.ID, nil)
		if behind := int(start.Seed) + rounds + 1 - int(saved.Seed); !found || behind < 0 || behind > 1 || playback == nil || saved.Moves != 5 {
			t.Fatalf("kill %d: the saved game is missing, unsound, or %d saves behind", kill, behind)
		}
		if gained := store.Statistics().Wins - before.Statistics().Wins; gained != rounds && gained != rounds+1 {
			t.Fatalf("kill %d: %d of %d wins were kept", kill, gained, rounds)
		}
		for _, replay := range store.Replays()[:min(2, len(store.Replays()))] {
			recordtest.Must(store.LoadReplay(replay.ID))
		}
	}
	last := Open(dir)
	last.Flush()
	if left := temporaryFiles(dir); interrupted == 0 || len(left) > 0 {
		t.Errorf("%d kills interrupted a write, and %v is left over", interrupted, left)
	}
	t.Logf("%d kills left a half-written file; %d wins were saved", interrupted, last.Statistics().Wins)
}

func TestRunningCopiesLoseNoRecords(t *testing.T) {
	const copies, games = 3, 30
	result := win(t)
	if dir := os.Getenv(childDir); dir != "" {
		store := Open(dir)
		for game := range games {
			result.Name = fmt.Sprint(os.Getpid(), game)
			finish(store, result)
			expectNotices(t, store)
		}
		return
	}
	dir := t.TempDir()
	var running []*exec.Cmd
	for range copies {
		command := child(t, dir)
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		running = append(running, command)
	}
	for _, command := range running {
		if err := command.Wait(); err != nil {
			t.Error(err)
		}
	}
	store := openDir(t, dir)
	if got := store.Statistics(); got.Cleared != copies*games || store.Best(result.Fingerprint, false).Wins != copies*games {
		t.Errorf("got %+v", got)
	}
	if kept := len(store.storage.list(replayFolder)); kept != maxReplays+1 { // the first is still the best
		t.Errorf("%d replays are kept", kept)
	}
}

func TestACopyThatHangsOnlyDelaysTheRecords(t *testing.T) {
	dir := t.TempDir()
	unlock := recordtest.Must(platformStorage(dir).lock())
	store := open(&disk{dir: dir, patience: 5 * time.Millisecond})
	finish(store, win(t))
	expectNotices(t, store, "another copy")
	unlock()
	store.storage.(*disk).patience = time.Minute
	if wins := reopen(t, store).Statistics().Wins; wins != 1 {
		t.Errorf("got %d wins", wins)
	}
}

func TestDefaultDirFollowsXDG(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("XDG folders are for Linux")
	}
	t.Setenv("HOME", "/home/li")
	for value, want := range map[string]string{"/data": "/data/lianliankan", "": "/home/li/.local/share/lianliankan", "relative": "/home/li/.local/share/lianliankan"} {
		t.Setenv("XDG_DATA_HOME", value)
		if DefaultDir() != want {
			t.Errorf("%q: got %s", value, DefaultDir())
		}
	}
}
