package content

import (
	"lianliankan/internal/files"
	"lianliankan/internal/yamlfile"
)

// Remix is a level to be edited as text.
type Remix struct {
	Path files.Path
	// folder has made in it, if the level had to be copied. It may be a lone file.
	folder files.Path
	made   Tree
}

// Remix gives a level that is on disk as it is. Any other is copied into a folder of the user's.
// Its error is a diag.Problem.
func (l *Library) Remix(entry Entry) (Remix, error) {
	if _, onDisk := entry.Path.OnDisk(); onDisk {
		return Remix{Path: entry.Path}, nil
	}
	tree, main, problems := l.LevelTree(entry)
	if problems.HasErrors() {
		return Remix{}, problems.FirstError()
	}
	return l.RemixTree(tree, main)
}

// RemixTree is Remix for a level in memory.
func (l *Library) RemixTree(tree Tree, main string) (Remix, error) {
	if l.options.Data == "" {
		return Remix{}, noUsersFolder()
	}
	folder := files.Disk(l.UserLevels()).Join(l.freshPackName(files.Disk(main).Stem() + "-remix"))
	return Remix{Path: folder.Fenced().Join(main), folder: folder, made: tree}, tree.Create(folder.String())
}

// TrialOf makes a level to try a plugin on. Its error is a diag.Problem.
func (l *Library) TrialOf(plugin Thing) (Remix, error) {
	file := l.freePlace(files.Disk(l.UserLevels()).Join(plugin.Path.Stem() + "-trial.yaml"))
	made := Tree{"": []byte("size: 8x6\npictures: 8\nrules: " + yamlfile.NewList(yamlfile.NewText(plugin.Path.Stem())).Inline() + "\n")}
	return Remix{Path: file, folder: file, made: made}, made.Create(file.String())
}

// IsCopy reports whether the level was copied for this Remix.
func (r Remix) IsCopy() bool { return r.made != nil }

// Close removes a copy that was only looked at, and reports whether it did.
func (r Remix) Close() bool {
	if !r.IsCopy() {
		return false
	}
	there, err := readAs("", r.folder)
	return err == nil && len(there) == len(r.made) && r.made.isAt(r.folder) && files.Remove(r.folder.String()) == nil
}
