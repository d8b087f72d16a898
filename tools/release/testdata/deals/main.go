// Command deals prints a digest of what seeds deal, to be compared between platforms.
package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"log"

	"lianliankan/engine"
	"lianliankan/internal/game/content"
	"lianliankan/levels"
)

func main() {
	library := content.Open(content.Options{})
	for _, entry := range library.Scan(nil).Levels() {
		level, problems := library.LoadLevel(entry, nil)
		if level == nil {
			log.Fatal(problems)
		}
		// The second seed does not fit a JavaScript number.
		for _, seed := range []uint64{7, 1<<63 + 1} {
			fmt.Println(entry.Name, seed, digest(level, seed))
		}
	}
	fmt.Println("done")
}

func digest(level *levels.Level, seed uint64) string {
	deal, err := level.Recipe.Deal(context.Background(), seed)
	if err != nil {
		log.Fatal(err)
	}
	state, err := engine.Start(level.Recipe.Rules, deal.Opening, nil)
	if err != nil {
		log.Fatal(err)
	}
	hash := sha256.New()
	fmt.Fprintln(hash, deal.Verdict, deal.Plan(), deal.Opening.Reserve, level.Sprites(seed, 42))
	for cell, tile := range state.Board().Tiles() {
		fmt.Fprintln(hash, cell, tile, state.Marks(tile.ID))
	}
	return fmt.Sprintf("gravity=%t script=%t %x", state.Gravity() != engine.NoGravity, state.Script() != nil, hash.Sum(nil)[:8])
}
