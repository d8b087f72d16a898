package files

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func mountMemory(t testing.TB) (string, *Memory) {
	folder, memory := filepath.Join(t.TempDir(), "memory"), NewMemory()
	t.Cleanup(Mount(folder, memory))
	return folder, memory
}

// describe lists every file under a folder with its text.
func describe(dir Path, prefix string) (all string) {
	for _, p := range dir.List() {
		if text, err := p.ReadText(); err == nil {
			all += fmt.Sprintf("%s%s=%s ", prefix, p.Base(), text)
		}
		all += describe(p, prefix+p.Base()+"/")
	}
	return all
}

// dropEmptyFolders makes a disk's folder as a Memory would have it.
func dropEmptyFolders(dir Path) {
	for _, p := range dir.List() {
		if p.IsDir() {
			dropEmptyFolders(p)
			_ = os.Remove(p.String()) // fails unless it is empty
		}
	}
}

func TestAMemoryBehavesAsADiskDoes(t *testing.T) {
	inMemory, memory := mountMemory(t)
	onDisk := t.TempDir()
	mirror, kept := mountMemory(t)
	memory.Keep = func(changes []Change) error { kept.Apply(changes...); return nil }
	names := rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b", "词"}), 1, 3), func(steps []string) string { return filepath.Join(steps...) })
	for seed := range 400 {
		name, other := names.Example(seed), names.Example(seed+1000)
		act := func(top string) error {
			switch seed % 5 {
			case 0:
				_ = Remove(filepath.Join(top, name)) // systems differ about a name under a file
				return nil
			case 1:
				if name == other {
					return nil
				}
				return Rename(filepath.Join(top, name), filepath.Join(top, other))
			}
			return WriteAtomic(filepath.Join(top, name), fmt.Append(nil, seed))
		}
		got, want := act(inMemory), act(onDisk)
		dropEmptyFolders(Disk(onDisk))
		has, should := describe(Disk(inMemory), ""), describe(Disk(onDisk), "")
		if (got == nil) != (want == nil) || has != should || describe(Disk(mirror), "") != should {
			t.Fatalf("step %d on %s and %s: memory gives %v and has %s; the disk gives %v and has %s", seed, name, other, got, has, want, should)
		}
	}
}

func TestAChangeThatCannotBeKeptIsNotMade(t *testing.T) {
	folder, memory := mountMemory(t)
	name := filepath.Join(folder, "a.yaml")
	memory.Apply(Change{Name: "a.yaml", Data: []byte("old")})
	memory.Keep = func([]Change) error { return errors.New("full") }
	for _, err := range []error{WriteAtomic(name, []byte("new")), Remove(name), Rename(name, name+"2")} {
		if err == nil || !strings.Contains(err.Error(), "full") || describe(Disk(folder), "") != "a.yaml=old " {
			t.Errorf("got %v, and the folder has %s", err, describe(Disk(folder), ""))
		}
	}
}

func TestAFenceHoldsInMemory(t *testing.T) {
	folder, memory := mountMemory(t)
	memory.Apply(Change{Name: "pack/a.yaml"}, Change{Name: "private.txt"})
	if pack := Disk(folder).Join("pack").Fenced(); !pack.Join("a.yaml").IsFile() || pack.Join("../private.txt").IsFile() {
		t.Error("the fence is in the wrong place")
	}
}
