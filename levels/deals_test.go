package levels_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/levels"
)

// dealsDigest covers the first three seeds' openings, and a shuffle of each.
func dealsDigest(t *testing.T, level *levels.Level) string {
	t.Helper()
	hash := sha256.New()
	for seed := uint64(1); seed <= 3; seed++ {
		deal, err := level.Recipe.Deal(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		}
		state, err := engine.Start(level.Recipe.Rules, deal.Opening, nil)
		if err != nil {
			t.Fatal(err)
		}
		shuffled, err := solve.Shuffle(t.Context(), state, seed)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintln(hash, deal.Opening.Board.Rows(), deal.Opening.Seed, shuffled.Order)
		for _, tile := range deal.Opening.Reserve {
			fmt.Fprintln(hash, tile.Picture)
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:6])
}

// Players share seeds, so a released level's must go on giving the boards that they gave.
func TestReleasedLevelsKeepTheirDeals(t *testing.T) {
	pinned, err := os.ReadFile("testdata/released-deals.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(pinned)) {
		name, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		if got := dealsDigest(t, bundledLevel(t, bundledTop.Join(name))); got != want {
			t.Errorf("%s deals %s, not %s", name, got, want)
		}
	}
}
