package main

import (
	"context"
	"fmt"
	"sync"
	"syscall/js"
	"time"

	"lianliankan/internal/game/content"
)

// Two searches that never wait for anything must still let the browser draw.
func init() {
	const wanted = 10
	frames := 0
	var count js.Func
	count = js.FuncOf(func(js.Value, []js.Value) any {
		frames++
		if frames < wanted {
			js.Global().Call("requestAnimationFrame", count)
		}
		return nil
	})
	js.Global().Call("requestAnimationFrame", count)
	library := content.Open(content.Options{})
	entry, _ := library.FindLevel("classic/hard", nil)
	level, _ := library.LoadLevel(entry, nil)
	var searches sync.WaitGroup
	for range 2 {
		searches.Go(func() {
			for began := time.Now(); frames < wanted && time.Since(began) < 20*time.Second; {
				_, _ = level.Recipe.Deal(context.Background(), 1)
			}
		})
	}
	searches.Wait()
	fmt.Println("frames during two searches:", frames)
}
