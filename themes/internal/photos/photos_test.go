package photos

import (
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestACopyServesOnlyTheSameVersionOfAFile(t *testing.T) {
	cache, decodings := t.TempDir(), 0
	atNextStart := func(saved int64) *Photo {
		return &Photo{key: Key{"a.jpg", 9, saved}, cache: cache, decode: func() (*image.RGBA, error) {
			decodings++
			return image.NewRGBA(image.Rect(0, 0, 4, 3)), nil
		}}
	}
	for i, step := range []struct {
		saved   int64
		damaged bool
		want    int
	}{{1, false, 1}, {1, false, 1}, {2, false, 2}, {2, true, 3}, {2, false, 3}} {
		p := atNextStart(step.saved)
		if step.damaged {
			_ = os.WriteFile(p.copyName(), []byte("\x89PNG"), 0o644)
		}
		if img := p.Pixels(); img.Rect.Dx() != 4 || decodings != step.want {
			t.Errorf("step %d gives %v after %d decodings, want %d", i, img.Rect, decodings, step.want)
		}
	}
}

func TestPhotosThatAreNoLongerAskedForAreLetGo(t *testing.T) {
	var all []*Photo
	for i := range 2 * mostHeld {
		p := Find(Key{Path: t.Name(), Size: int64(i)}, "", func() (*image.RGBA, error) { return new(image.RGBA), nil })
		p.Pixels()
		all = append(all, p)
		if i > 0 {
			p.askedAt = p.askedAt.Add(-time.Minute)
		}
		all[0].Request()
	}
	if len(shelf.held) > mostHeld+1 || all[0].pixels == nil || all[1].pixels != nil || all[1].Pixels() == nil {
		t.Errorf("%d are held, or the wrong ones", len(shelf.held))
	}
}

func TestTheOldestCopiesAreDropped(t *testing.T) {
	folder := t.TempDir()
	for age, name := range []string{"b", "c", "a"} {
		name, saved := filepath.Join(folder, name), time.Now().Add(-time.Duration(age)*time.Hour)
		if os.WriteFile(name, nil, 0o644) != nil || os.Chtimes(name, saved, saved) != nil {
			t.Fatal(name, "was not written")
		}
	}
	dropOldCopies(folder, 2)
	if left, _ := os.ReadDir(folder); len(left) != 2 || left[0].Name() != "b" {
		t.Errorf("%v are left", left)
	}
}
