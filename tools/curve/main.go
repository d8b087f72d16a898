// Command curve rates each level of the campaign, and plots the result for docs/modes.md.
// Run it from the top of the repository: go run ./tools/curve
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"

	"lianliankan/internal/game/content"
)

// chapter is a title, and its levels in the order of play.
type chapter struct {
	title  string
	levels []rated
}

type rated struct {
	name       string
	difficulty float64
	// lesson is set for a level whose guide shows each move.
	lesson bool
}

// mean leaves out the lessons.
func (c chapter) mean() float64 {
	sum, count := 0.0, 0.0
	for _, level := range c.levels {
		if !level.lesson {
			sum, count = sum+level.difficulty, count+1
		}
	}
	return sum / max(count, 1)
}

func main() {
	output := flag.String("o", "docs/images/difficulty.svg", "the file to write")
	deals := flag.Int("deals", 60, "simulated games for each level")
	flag.Parse()
	if err := run(*output, *deals); err != nil {
		fmt.Fprintln(os.Stderr, "curve:", err)
		os.Exit(1)
	}
}

func run(output string, deals int) error {
	if deals < 1 {
		return errors.New("-deals must be 1 or more")
	}
	library := content.Open(content.Options{})
	campaign := library.Scan(nil).Pack("campaign")
	if campaign == nil {
		return errors.New("no campaign is bundled")
	}
	var chapters []chapter
	for _, pack := range campaign.Packs {
		next, err := rateChapter(library, pack, deals)
		if err != nil {
			return err
		}
		chapters = append(chapters, next)
	}
	return os.WriteFile(output, plot(chapters, deals), 0o644)
}

// rateChapter prints each rating as it goes.
func rateChapter(library *content.Library, pack *content.Pack, deals int) (chapter, error) {
	result := chapter{title: pack.Title.String()}
	for _, entry := range pack.Levels {
		level, problems := library.LoadLevel(entry, nil)
		if level == nil {
			return result, fmt.Errorf("%s does not load: %v", entry.Name, problems)
		}
		rating, err := level.Recipe.Rate(context.Background(), deals, nil)
		if err != nil {
			return result, err
		}
		fmt.Printf("%-40s %5.1f  %.1f s a move needed, %.1f allowed\n", entry.Name, rating.Difficulty, rating.SecondsNeeded, rating.SecondsAllowed)
		result.levels = append(result.levels, rated{level.Name.String(), rating.Difficulty, level.Guided})
	}
	return result, nil
}
