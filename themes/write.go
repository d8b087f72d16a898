package themes

import (
	"bytes"
	"maps"
	"path"
	"slices"

	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
)

// write saves the manifest last, so that a running game never meets half a theme.
func (l importer) write(made map[string][]byte, force bool) {
	names := slices.Sorted(maps.Keys(made))
	names = slices.Concat(slices.DeleteFunc(slices.Clone(names), isManifestName), slices.DeleteFunc(names, func(name string) bool { return !isManifestName(name) }))
	stale := l.staleFiles(made)
	inTheWay := slices.Clone(stale)
	for _, name := range names {
		p := l.dir.Join(name)
		// A background that is imported into its own folder is not in its own way.
		if data, _ := p.Read(imagefile.MostBytes); p.IsDir() || p.IsFile() && (!isBackground(p) || !bytes.Equal(data, made[name])) {
			inTheWay = append(inTheWay, p)
		}
	}
	if len(inTheWay) > 0 && !force {
		l.problems.Error(inTheWay[len(inTheWay)-1].String(), 0, i18n.M("this file already exists"), i18n.M("choose another folder, or overwrite it with --force"))
		return
	}
	for _, name := range names {
		if p := l.dir.Join(name); l.failed(p, files.WriteAtomic(p.String(), made[name])) {
			return
		}
	}
	for _, p := range stale {
		l.failed(p, files.Remove(p.String()))
	}
	for _, p := range imagesIn(l.dir) {
		if n, numbered := numberOf(p); numbered && made[p.Base()] == nil {
			l.problems.Warn(p.String(), 0, i18n.M("this file lies beside the new sheet, and so replaces picture %d", n), i18n.M("move it away if that is not what you want"))
		}
	}
}

// staleFiles are the sharper copies of the images being replaced, which would go on showing.
func (l importer) staleFiles(made map[string][]byte) []files.Path {
	var stale []files.Path
	for _, name := range slices.Sorted(maps.Keys(made)) {
		for _, p := range sharperFiles(l.dir.Join(name)) {
			if imagefile.IsImage(name) && made[path.Join(path.Dir(name), p.Base())] == nil {
				stale = append(stale, p)
			}
		}
	}
	return stale
}
