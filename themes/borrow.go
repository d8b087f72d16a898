package themes

import (
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

// Finder gives the theme of a name, for one that takes its pictures from it.
type Finder func(name string) (files.Path, bool)

// mostBorrowings ends a chain of themes that take their pictures from one another.
const mostBorrowings = 4

// lender finds a theme beside this one, or where the finder does, or among the bundled ones.
func (l *loader) lender(name string) (files.Path, bool) {
	if name == "" || slices.Contains(strings.FieldsFunc(name, func(r rune) bool { return r == '/' || r == '\\' }), "..") {
		return files.Path{}, false
	}
	// A theme may have the name of the bundled one that it changes.
	isOther := func(p files.Path) bool { return p.String() != l.dir.String() && IsTheme(p) }
	if beside := l.dir.Dir().Join(name); isOther(beside) {
		return beside, true
	}
	if l.find != nil {
		if p, found := l.find(name); found && isOther(p) {
			return p, true
		}
	}
	p := files.Top(Bundled, "themes").Join(name)
	return p, isOther(p)
}

// standInLender lets a theme be copied without the bundled one that it borrows from, which a browser would have to fetch.
func standInLender(name string) (files.Path, bool) {
	all := files.Top(Bundled, "themes")
	return all.Join(Default), all.Join(name).IsDir() && !all.Join(name).Join(sheetStem+".png").IsFile()
}

// borrow takes the pictures of the theme that a value names.
func (l *loader) borrow(n *yamlfile.Node, values fields) {
	name, ok := l.doc.Text(n)
	if !ok {
		return
	}
	p, found := l.lender(name)
	switch {
	case !found:
		var names []string
		for _, known := range files.Top(Bundled, "themes").List() {
			names = append(names, known.Base())
		}
		l.doc.Error(n, i18n.M("there is no theme called %s", diag.Quote(name)), diag.Suggest(name, names))
	case l.depth >= mostBorrowings:
		l.doc.Error(n, i18n.M("these themes take their pictures from one another"), i18n.M("name one that has pictures of its own"))
	default:
		l.takePicturesOf(p, values)
	}
}

func (l *loader) takePicturesOf(p files.Path, values fields) {
	other := newLoader(p, defaultLook())
	other.loadOptions, other.depth = l.loadOptions, l.depth+1
	other.load(p)
	l.theme.photos = other.theme.photos
	if other.problems.HasErrors() {
		l.problems.Add(*other.problems...)
		return
	}
	l.theme.cell, l.theme.pictures, l.borrowed = other.theme.cell, other.theme.pictures, true
	if values["smooth"] == nil {
		l.theme.smooth = other.theme.smooth
	}
	for i := range l.theme.pictures {
		p := &l.theme.pictures[i]
		p.source, p.item, p.uncropped, p.crop = "", nil, nil, wholePicture
	}
}

// mayBorrow reports whether a theme that has no pictures is meant so: it has something else, and says nothing of a sheet.
func (l *loader) mayBorrow(values fields) bool {
	has := len(l.theme.marks)+len(l.theme.sounds) > 0
	for key := range values {
		if slices.Contains(sheetKeys, key) {
			return false
		}
		has = has || key != "format" && key != "name"
	}
	return has
}
