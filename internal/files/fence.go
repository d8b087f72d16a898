package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

var errOutside = errors.New("outside the fence")

// Fenced gives the folder p such that no path reached from it can read outside it, by `..`
// or through a link. A path that is already fenced keeps its wider fence.
func (p Path) Fenced() Path { return p.FencedBy(p) }

// FencedBy is Fenced for a path somewhere inside the folder.
func (p Path) FencedBy(folder Path) Path {
	if p.fsys == nil && p.fence == "" {
		p.fence = absolute(folder.name)
	}
	return p
}

// Enclosing lists the folders around p, innermost first, out to its fence or top.
// A path with neither has only the folder that holds it.
func (p Path) Enclosing() []Path {
	if p.fsys == nil && p.fence == "" {
		return []Path{p.Dir()}
	}
	var folders []Path
	for dir := p.Dir(); dir.Absolute() != p.Absolute() && !dir.climbsOut(); p, dir = dir, dir.Dir() {
		folders = append(folders, dir)
	}
	return folders
}

// Escapes reports whether p leads outside its fence or top.
func (p Path) Escapes() bool {
	if p.fence == "" {
		return p.climbsOut()
	}
	name := absolute(p.name)
	if !within(p.fence, name) {
		return true
	}
	if InMemory(name) {
		return false
	}
	// A leading `..` is taken from the real working folder, which name may not show.
	if (filepath.IsAbs(p.name) || filepath.IsLocal(p.name)) && hasNoLink(p.fence, name) {
		return false
	}
	target, err := resolve(p.name)
	if err != nil {
		return false // nothing is there to read
	}
	fence, err := resolve(p.fence)
	return err != nil || !within(fence, target)
}

func (p Path) climbsOut() bool {
	if p.fsys != nil {
		return !fs.ValidPath(p.name)
	}
	return p.fence != "" && !within(p.fence, absolute(p.name))
}

// hasNoLink reports whether only plain files and folders lie between a folder and a name in
// it. That is far quicker to learn than where both really are.
func hasNoLink(folder, name string) bool {
	for ; len(name) > len(folder); name = filepath.Dir(name) {
		if info, err := os.Lstat(name); err != nil || info.Mode().Type()&^fs.ModeDir != 0 {
			return false
		}
	}
	return true
}

func within(folder, name string) bool {
	relative, err := filepath.Rel(folder, name)
	return err == nil && filepath.IsLocal(relative)
}

// resolve gives the absolute name of an existing file, with no link in it.
func resolve(name string) (string, error) {
	name, err := filepath.EvalSymlinks(name)
	if err != nil || filepath.IsAbs(name) {
		return name, err
	}
	here, err := filepath.Abs(".")
	if err == nil {
		here, err = filepath.EvalSymlinks(here)
	}
	return filepath.Join(here, name), err
}

// Absolute is String, but the same from any working folder.
func (p Path) Absolute() string {
	if name, onDisk := p.OnDisk(); onDisk {
		return absolute(name)
	}
	return p.String()
}

// hasDisk is false in a browser, where only what is mounted exists.
const hasDisk = runtime.GOOS != "js"

func absolute(name string) string {
	if hasDisk {
		if full, err := filepath.Abs(name); err == nil {
			return full
		}
	}
	// A browser has no working folder, and a climb towards the top must still end.
	return filepath.Join(string(filepath.Separator), name)
}
