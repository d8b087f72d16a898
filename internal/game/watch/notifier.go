//go:build !js

package watch

import (
	"path/filepath"

	"github.com/fsnotify/fsnotify"
)

type systemNotifier struct {
	*fsnotify.Watcher
	paths chan string
}

func newNotifier() (notifier, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	n := &systemNotifier{watcher, make(chan string, 1024)}
	go n.forward()
	return n, nil
}

func (n *systemNotifier) names() <-chan string { return n.paths }

// forward never waits, since fsnotify's Add and Remove may wait for its events to be taken.
func (n *systemNotifier) forward() {
	for {
		var name string
		select {
		case event, open := <-n.Events:
			if !open {
				return
			}
			name = filepath.Clean(event.Name)
		case _, open := <-n.Errors: // such as an overflow
			if !open {
				return
			}
		}
		if len(n.paths) == cap(n.paths)-1 {
			name = "" // the last place stands for all that do not fit
		}
		select {
		case n.paths <- name:
		default:
		}
	}
}
