package app

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/versus"
)

const threePairs = "layout: 1 1 2 2 3 3"

// racing starts a match on the level in hand, from its pause menu.
func (d *driver) racing(rival string) *matchScreen {
	d.t.Helper()
	d.press("p")
	d.click("race")
	return d.startMatch(rival)
}

func (d *driver) startMatch(rival string) *matchScreen {
	d.t.Helper()
	d.until("the lobby", func() bool {
		_, inLobby := d.top().(*lobbyScreen)
		_, ready := d.widget("start")
		return inLobby && ready
	})
	d.click("rival/" + rival)
	d.click("start")
	return d.awaitRound()
}

func (d *driver) awaitRound() *matchScreen {
	d.t.Helper()
	s := d.top().(*matchScreen)
	d.until("the deal", func() bool { return s.seating != nil && d.themeCache.loads > 0 && !s.seating.loading() })
	for s.countdown > 0 {
		d.wait(100 * time.Millisecond)
	}
	d.frames(2)
	return s
}

func (s *matchScreen) cellAt(seat int, cell engine.Point) kit.Vec {
	return s.seating.seats[seat].View.Geometry.Rect(cell).Centre()
}

func (s *matchScreen) selectedColumns() [2]int {
	first, _ := s.match.Games[0].Selection()
	second, _ := s.match.Games[1].Selection()
	return [2]int{first.X, second.X}
}

// finishRace clicks a seat's board clear, or with -1 leaves the round to the rival.
func (d *driver) finishRace(s *matchScreen, seat int) {
	for turn := 0; !s.over; turn++ {
		if turn > 3000 {
			d.t.Fatalf("the round does not end; the screen shows %q", d.text())
		}
		d.until("a proof", func() bool { return !s.match.Round.Held() })
		if pairs, _ := s.match.Games[max(seat, 0)].State().LegalPairs(nil, 1); seat >= 0 && len(pairs) > 0 {
			d.clickAt(s.cellAt(seat, pairs[0].A))
			d.clickAt(s.cellAt(seat, pairs[0].B))
		}
		d.wait(200 * time.Millisecond)
	}
	d.wait(2 * time.Second)
}

func (d *driver) winMatch(s *matchScreen) {
	d.finishRace(s, 0)
	for _, more := d.widget("next"); more; _, more = d.widget("next") {
		d.click("next")
		d.finishRace(d.awaitRound(), 0)
	}
}

func TestAMatchAgainstTheComputerIsCountedKeptAndWatchedAgain(t *testing.T) {
	data := t.TempDir()
	d := newDriver(t, Options{Content: content.Options{Data: data}})
	d.input.Size = image.Pt(390, 844)
	d.frames(2)
	d.click("versus")
	s := d.startMatch("falcon")
	if own, rival := s.seating.seats[0].View.Geometry.Cell.X, s.seating.seats[1].View.Geometry.Cell.X; rival > own/2 {
		t.Errorf("on a phone, the rival's tiles are %.0f wide and the player's %.0f", rival, own)
	}
	for round, seat := range []int{0, -1, 0} {
		if round > 0 {
			d.click("next")
			d.awaitRound()
		}
		d.finishRace(s, seat)
		d.expect([]string{"You win the round!", "Falcon wins the round!", "You win the match!"}[round])
	}
	d.click("rematch")
	d.awaitRound()
	if len(s.match.Rounds()) != 0 || s.match.Games[0].Moves() != 0 {
		t.Errorf("the rematch starts at %v", s.match.Rounds())
	}

	d = d.restart()
	matches := d.store.Matches()
	if matches.Tallies["falcon"] != (profile.Tally{Won: 1}) || d.store.Statistics().Plays != 0 || len(d.store.Games()) != 0 {
		t.Fatalf("the records are %+v and %+v", matches, d.store.Statistics())
	}
	boards, _ := filepath.Glob(filepath.Join(data, "matches", "*.json"))
	if len(boards) != 6 {
		t.Errorf("the boards kept are %v", boards)
	}
	for _, file := range boards {
		wantVerifiedAlone(t, file)
	}
	d.click("versus")
	d.click("match/" + matches.Latest[0].ID)
	replay := d.top().(*matchReplayScreen)
	d.until("the pictures", func() bool { return !replay.seating.loading() })
	d.press(kit.Up, kit.Up, kit.Up, kit.Up)
	d.wait(15 * time.Second)
	d.expect("You win the match!")

	backup, err := d.store.Backup()
	other := profile.Open("")
	for range 2 {
		if err == nil {
			err = other.Restore(backup)
		}
	}
	if restored := other.Matches(); err != nil || len(restored.Latest) != 1 || restored.Tallies["falcon"].Won != 1 {
		t.Fatalf("a backup gives %+v: %v", restored, err)
	}
	if _, err := other.LoadMatch(matches.Latest[0]); err != nil {
		t.Error(err)
	}
}

func wantVerifiedAlone(t *testing.T, file string) {
	t.Helper()
	game, claim, err := record.Read(files.Disk(file))
	if err != nil {
		t.Fatal(err)
	}
	playback, err := game.Playback(nil)
	if err == nil {
		err = playback.Verify(claim)
	}
	if err != nil {
		t.Error(err)
	}
}

func (d *driver) pressSides(first, second kit.Key) {
	for side, key := range []kit.Key{first, second} {
		if key != "" {
			d.input.Sides[side] = []kit.Key{key}
			d.input.Keys = append(d.input.Keys, key) // as a gamepad's are
		}
	}
	d.frames(1)
	d.input.Sides = [2][]kit.Key{}
}

func TestEachSideHasItsOwnKeysAndTheMouseKeepsToOne(t *testing.T) {
	d, _ := playing(t, threePairs)
	s := d.racing(versus.Friend)
	want := func(columns [2]int) {
		t.Helper()
		if got := s.selectedColumns(); got != columns {
			t.Fatalf("the selections are %v, want %v", got, columns)
		}
	}
	d.pressSides("", kit.Right)
	d.pressSides("", kit.Right)
	d.pressSides("", kit.Enter)
	want([2]int{0, 2})
	d.clickAt(s.cellAt(1, engine.Point{X: 5, Y: 1}))
	want([2]int{0, 2})
	d.clickAt(s.cellAt(0, engine.Point{X: 5, Y: 1}))
	want([2]int{5, 2})
	d.input.Pointer, d.input.Right = s.cellAt(1, engine.Point{X: 2, Y: 1}).Times(d.Scale), kit.MouseButton{Pressed: true, Released: true}
	d.frames(1)
	want([2]int{5, 2})
	d.pressSides(kit.Right, kit.Left)
	d.pressSides(kit.Right, kit.PadX)
	d.pressSides(kit.Enter, kit.Enter)
	if first, second := s.match.Games[0], s.match.Games[1]; first.Moves() != 1 || second.Moves() != 1 || first.Record().Hints != 0 || second.Record().Hints != 1 {
		t.Errorf("the games are %+v and %+v", first.Record(), second.Record())
	}
}

// touching runs a frame with some fingers down, as the window reads them.
func (d *driver) touching(fingers *kit.Fingers, touches ...kit.Touch) {
	for i := range touches {
		touches[i].At = touches[i].At.Times(d.Scale)
	}
	d.input.Left, d.input.Pinch = kit.MouseButton{}, kit.Pinch{}
	fingers.Read(touches, &d.input)
	d.frames(1)
}

func TestTwoPeopleTouchAtOnce(t *testing.T) {
	d, _ := playing(t, threePairs)
	s := d.racing(versus.Friend)
	var fingers kit.Fingers
	at := func(id, seat, x int, slip float64) kit.Touch {
		return kit.Touch{ID: id, At: s.cellAt(seat, engine.Point{X: x, Y: 1}).Add(kit.Vec{Y: slip})}
	}
	// On one board, two fingers that slip like this are a pinch.
	d.touching(&fingers, at(1, 0, 1, 0), at(2, 1, 3, 0))
	d.touching(&fingers, at(1, 0, 1, 15), at(2, 1, 3, -15))
	d.touching(&fingers)
	if got := s.selectedColumns(); got != [2]int{1, 3} {
		t.Fatalf("the selections are %v", got)
	}
	// One finger rests, and then wanders onto the other board, while the other player goes on.
	d.touching(&fingers, at(3, 0, 5, 0))
	d.touching(&fingers, at(3, 0, 5, 0), at(4, 1, 4, 0))
	d.touching(&fingers, at(3, 1, 1, 0))
	d.touching(&fingers)
	d.touching(&fingers)
	if got := s.selectedColumns(); got[1] != 0 || s.match.Games[1].Moves() != 1 || s.match.Games[0].Moves() != 0 {
		t.Errorf("the selections are %v, after %d and %d moves", got, s.match.Games[0].Moves(), s.match.Games[1].Moves())
	}
}

func TestPausingStopsAndHidesBothBoards(t *testing.T) {
	d, _ := playing(t, "size: 8x8\npictures: 8")
	s := d.racing("falcon")
	for _, pause := range []func(){func() { d.press("p") }, func() { d.input.Unfocused = true; d.frames(2); d.input.Unfocused = false }, d.Suspend} {
		d.wait(2 * time.Second)
		shown := len(d.Ops)
		pause()
		played, moves := s.match.Games[0].Elapsed(), s.match.Games[1].Moves()
		d.wait(10 * time.Second)
		hidden := len(d.Ops)
		d.click("resume")
		d.wait(2 * time.Second)
		_, isThere := d.widget("first/board")
		if s.match.Games[0].Elapsed() != played || s.match.Games[1].Elapsed() != played || s.match.Games[1].Moves() != moves || isThere || hidden > shown-100 {
			t.Errorf("paused at %v, the clocks show %v and %v, in %d ops of %d", played, s.match.Games[0].Elapsed(), s.match.Games[1].Elapsed(), hidden, shown)
		}
		d.awaitRound()
	}
}

func (d *driver) playMatchPair(s *matchScreen) {
	if pairs, _ := s.match.Games[0].State().LegalPairs(nil, 1); len(pairs) > 0 {
		d.clickAt(s.cellAt(0, pairs[0].A))
		d.clickAt(s.cellAt(0, pairs[0].B))
	}
}

func TestAnItemIsAnnouncedOnTheRivalsSideAndAnEditCountsFromTheNextRound(t *testing.T) {
	const level = threePairs + "\nrules: [{rivalry: {send: [flip], marks: 0, shields: 0, combo: 1}}]"
	file := save(t, filepath.Join(t.TempDir(), "level.yaml"), level)
	d := newDriver(t, Options{Content: content.Options{Paths: []string{file}}, Level: file})
	s := d.startMatch(versus.Friend)
	d.playMatchPair(s)
	d.expect("Incoming: Mirror")
	d.wait(2100 * time.Millisecond)
	d.until("the mirror", func() bool { return s.match.Games[1].State().Board().At(engine.Point{X: 1, Y: 1}).Picture == 3 })
	save(t, file, "layout: 1 1")
	d.until("the edit", func() bool { return s.dealer.level.Recipe.Rules.Script == nil })
	d.finishRace(s, 0)
	d.click("next")
	d.awaitRound()
	if s.match.Games[1].State().Board().Count() != 2 {
		t.Error("the second round is not of the edited level")
	}
}

func TestAWordListIsRacedOnTheSamePairs(t *testing.T) {
	var list string
	for i := range 40 {
		list += fmt.Sprintf("word%c%c,词%c\n", 'a'+i/26, 'a'+i%26, '一'+rune(i))
	}
	d := playingFile(t, save(t, filepath.Join(t.TempDir(), "list.csv"), list))
	s := d.racing(versus.Friend)
	if count := s.match.Games[1].State().Board().Count(); count == 0 || count >= 80 || !slices.Equal(s.match.Games[0].Level.Words, s.match.Games[1].Level.Words) {
		t.Fatalf("the round has %d tiles", count)
	}
	d.finishRace(s, 1)
	d.expect("Orange wins the round!")
}

// TestMonkeyInAMatch adds two people's keys and fingers to the monkey's inputs.
func TestMonkeyInAMatch(t *testing.T) {
	t.Chdir(t.TempDir())
	file := save(t, "level.yaml", "size: 4x3\npictures: 3\nrules: [items, {rivalry: {marks: 4, combo: 2}}]")
	d := newDriver(t, Options{})
	d.system.CanQuit = false
	random, seen := engine.Random(*monkeySeed), map[string]bool{}
	var fingers kit.Fingers
	for i := range 4000 {
		if i%500 == 0 || len(d.screens) == 1 {
			d.leaveToTitle()
			d.open(file, nil)
			s := d.startMatch([]string{versus.Friend, "falcon"}[i/500%2])
			if s.paused { // the match that the monkey left
				seen["continued"] = true
				d.click("resume")
				d.awaitRound()
			}
			if i/500%3 == 2 { // left to itself, the monkey would seldom see a match out
				d.winMatch(s)
				d.click("watch")
			}
		}
		var touches []kit.Touch
		for id := range random.Below(3) * random.Below(2) * (i / 100 % 2) {
			touches = append(touches, kit.Touch{ID: id, At: kit.Vec{X: float64(random.Below(d.input.Size.X)), Y: float64(random.Below(d.input.Size.Y))}})
		}
		d.input.Pinch = kit.Pinch{}
		fingers.Read(touches, &d.input)
		d.input.Sides = [2][]kit.Key{}
		if i/250%2 == 1 {
			d.input.Sides[random.Below(2)] = []kit.Key{monkeyKeys[random.Below(13)]}
		}
		d.monkeyInput(&random, false)
		seen[fmt.Sprintf("%T", d.top())] = true
		d.input.Sides = [2][]kit.Key{}
		if s, racing := d.top().(*matchScreen); racing && s.seating != nil && random.Below(2) == 0 {
			d.playMatchPair(s)
		}
		for _, id := range []string{"resume", "next", "rematch", "confirm"} {
			_, shown := d.widget(id)
			seen[id] = seen[id] || shown
		}
		if _, paused := d.widget("resume"); paused && random.Below(2) == 0 {
			d.click("resume")
		}
	}
	for _, want := range []string{"*app.lobbyScreen", "*app.matchScreen", "*app.matchReplayScreen", "resume", "next", "rematch", "confirm", "continued"} {
		if !seen[want] {
			t.Errorf("the monkey never reached %s", want)
		}
	}
}

func TestEveryVersusLevelFitsAPhoneInBothLanguages(t *testing.T) {
	for _, language := range []string{"en", "zh"} {
		d := newDriver(t, Options{Language: language})
		for _, entry := range d.packs().Pack(versusPack).All() {
			for rival, least := range map[string]float64{"snail": board.FingerWidth, versus.Friend: 26} {
				d.onPhone(390, 664).open(entry.Name, nil)
				s := d.startMatch(rival)
				for _, size := range [][2]int{{390, 664}, {844, 390}} {
					d.onPhone(size[0], size[1])
					cell := s.seating.seats[0].View.Geometry.Cell
					if side := d.Points(min(cell.X, cell.Y)); side < least || len(d.cutOff()) > 0 {
						t.Errorf("%s against %s at %v has tiles of %.0f points, and cuts %q", entry.Name, rival, size, side, d.cutOff())
					}
				}
				d.Back()
				d.Back()
			}
		}
	}
}
