package levels_test

import (
	"slices"
	"testing"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/levels"
)

type ratedLevel struct {
	name string
	*levels.Level
	solve.Rating
}

type ratedChapter struct {
	name   string
	levels []ratedLevel
}

func (c ratedChapter) first() ratedLevel { return c.levels[0] }
func (c ratedChapter) last() ratedLevel  { return c.levels[len(c.levels)-1] }

// mean leaves out the lessons, which show each move.
func (c ratedChapter) mean() float64 {
	sum, count := 0.0, 0.0
	for _, level := range c.levels {
		if !level.Guided {
			sum, count = sum+level.Difficulty, count+1
		}
	}
	return sum / count
}

func rateCampaign(t *testing.T) (chapters []ratedChapter) {
	t.Run("rating", func(t *testing.T) {
		for _, pack := range bundledPack(t, "campaign").Packs {
			rated := make([]ratedLevel, len(pack.Levels))
			chapters = append(chapters, ratedChapter{pack.Name, rated})
			for i, entry := range pack.Levels {
				t.Run(entry.Name, func(t *testing.T) {
					t.Parallel()
					level, games := bundledLevel(t, entry.Path), 120
					if level.Recipe.Rules.Script != nil {
						games = 30
					}
					rating, err := level.Recipe.Rate(t.Context(), games, nil)
					if err != nil || rating.Unproven > 0 {
						t.Fatalf("%+v (error %v)", rating, err)
					}
					rated[i] = ratedLevel{entry.Name, level, rating}
				})
			}
		}
	})
	if t.Failed() {
		t.FailNow()
	}
	return chapters
}

func TestCampaignDifficultyRises(t *testing.T) {
	chapters := rateCampaign(t)
	puzzles := slices.IndexFunc(chapters, func(c ratedChapter) bool { return c.name == "campaign/puzzles" })
	for i, chapter := range chapters {
		wantARise(t, chapter)
		if i > 0 && chapter.first().Difficulty >= chapters[i-1].last().Difficulty {
			t.Errorf("%s leaves no room for its new idea: it opens at %.1f", chapter.name, chapter.first().Difficulty)
		}
		// The model never plans, and so overrates the puzzles. Only the last chapter's mean must outdo theirs.
		isLast := i == len(chapters)-1
		for j, earlier := range chapters[:i] {
			if chapter.mean() <= earlier.mean() && (j != puzzles || isLast) {
				t.Errorf("%s has a mean of %.1f, after %.1f in %s", chapter.name, chapter.mean(), earlier.mean(), earlier.name)
			}
			if boss, end := chapter.last(), earlier.last(); boss.Difficulty <= end.Difficulty && (j > puzzles || isLast && j < puzzles) {
				t.Errorf("%s rates %.1f, after %.1f in %s", boss.name, boss.Difficulty, end.Difficulty, end.name)
			}
		}
	}
	for _, chapter := range chapters[puzzles+1:] {
		for _, level := range chapter.levels {
			if boss := chapter.last(); level.Difficulty > boss.Difficulty {
				t.Errorf("%s rates %.1f, and its boss only %.1f", level.name, level.Difficulty, boss.Difficulty)
			}
			wantAFairClock(t, level)
		}
	}
}

func wantARise(t *testing.T, chapter ratedChapter) {
	// Ratings are samples, so a level may fall a little short of an earlier one.
	const slack, leastRise = 5, 8
	hardest := 0.0
	for _, level := range chapter.levels {
		if level.Difficulty < hardest-slack {
			t.Errorf("%s rates %.1f, after a level of %.1f", level.name, level.Difficulty, hardest)
		}
		hardest = max(hardest, level.Difficulty)
	}
	if from, to := chapter.first().Difficulty, chapter.last().Difficulty; to < from+leastRise {
		t.Errorf("%s goes only from %.1f to %.1f", chapter.name, from, to)
	}
}

// wantAFairClock keeps the curve from being bought with time alone.
func wantAFairClock(t *testing.T, level ratedLevel) {
	const leastSeconds, mostUsed = 4, 0.75
	if allowed := level.SecondsAllowed; allowed > 0 && (allowed < leastSeconds || level.SecondsNeeded > mostUsed*allowed) {
		t.Errorf("%s allows %.1f seconds a move, where %.1f are needed", level.name, allowed, level.SecondsNeeded)
	}
}

// playTimed has the simulated player play a seed against the clock. If not nil, prefer may change each move.
func playTimed(t *testing.T, level *levels.Level, seed uint64, prefer func(*engine.State, engine.Move) engine.Move) *engine.State {
	t.Helper()
	deal, err := level.Recipe.Deal(t.Context(), seed)
	if err != nil {
		t.Fatal(err)
	}
	state, err := engine.Start(level.Recipe.Rules, deal.Opening, nil)
	for player := solve.NewPlayer(seed); err == nil && state.Outcome().Status == engine.Playing; {
		move, think, found, failure := player.Decide(state)
		if failure != nil {
			t.Fatal(failure)
		}
		if !found {
			move = shuffleOrConcede(t, state)
		} else if prefer != nil {
			move = prefer(state, move)
		}
		move.At = state.Time() + think
		err = state.Apply(move, nil)
	}
	if err != nil && state.Outcome().Cause != engine.TimeUp {
		t.Fatal(err)
	}
	return state
}

func shuffleOrConcede(t *testing.T, state *engine.State) engine.Move {
	shuffled, err := solve.Shuffle(t.Context(), state, uint64(state.Time()))
	if err != nil {
		t.Fatal(err)
	}
	if shuffled.Order == nil {
		return engine.Move{Kind: engine.Concede}
	}
	return engine.Move{Kind: engine.Shuffle, Order: shuffled.Order}
}

func TestCampaignStarsAreWithinReach(t *testing.T) {
	const tries = 12
	for _, name := range bossChapters {
		entries := bundledPack(t, name).Levels
		for _, entry := range entries[:len(entries)-1] { // the boss takes a player who aims
			level, best := bundledLevel(t, entry.Path), 0
			for seed := uint64(1); seed <= tries && best < 3; seed++ {
				best = max(best, level.Stars(playTimed(t, level, seed, nil)))
			}
			if best < 3 {
				t.Errorf("%s gives at most %d stars in %d games", entry.Name, best, tries)
			}
		}
	}
}
