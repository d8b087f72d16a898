package content

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
	"lianliankan/levels"
)

var noteName = regexp.MustCompile(`(?i)^(readme|licen[cs]e|copying|credits|authors|notes?|changelog|说明)`)

// isList reports whether a file is a word list. Text may be anything, so that is looked into.
func isList(p files.Path) bool {
	if !slices.Contains(wordlist.Endings(), p.Ext()) || noteName.MatchString(p.Base()) || !p.IsFile() {
		return false
	}
	if p.Ext() != ".txt" {
		return true
	}
	document, err := wordlist.Open(p, "")
	return err == nil && wordlist.Seems(document.Text)
}

// levelsIn gives the levels among the entries of a pack's folder.
func (s *scanner) levelsIn(listed []files.Path) []files.Path {
	if s.listsAreLevels {
		return those(listed, isList)
	}
	s.sawList = s.sawList || slices.ContainsFunc(listed, levels.IsWordList) && !slices.ContainsFunc(listed, isThemeManifest)
	return levelsAmong(those(listed, files.Path.IsFile))
}

// readLists reads a pack again, with its word lists as its levels. The pictures beside a list are
// then no theme. Beside other levels, a list that none of them names may be private, and is left alone.
func (s *scanner) readLists(top files.Path, name string) *Pack {
	s.catalog.Themes = slices.DeleteFunc(s.catalog.Themes, func(theme Entry) bool {
		return theme.Path.String() == top.String() || strings.HasPrefix(theme.Name, name+"/") && strings.HasPrefix(theme.Path.String(), top.String())
	})
	s.listsAreLevels, s.filesLeft = true, MostFiles
	defer func() { s.listsAreLevels = false }()
	return s.readPack(top, name, 1)
}

// unclaimedLists gives the lists among a folder's files that none of its levels names. Each is a level itself.
func unclaimedLists(listed, levelFiles []files.Path) []files.Path {
	lists := those(listed, isList)
	for _, level := range levelFiles {
		lists = slices.DeleteFunc(lists, func(list files.Path) bool { return list.Stem() == level.Stem() })
	}
	for _, level := range levelFiles {
		if len(lists) == 0 {
			break
		}
		text, _ := level.Traced(nil).ReadText() // a level that cannot be read names nothing
		lists = slices.DeleteFunc(lists, func(list files.Path) bool { return strings.Contains(text, list.Base()) })
	}
	return lists
}

// list installs a bare list as a level, and says how it was read.
func (in *installer) list(p files.Path) {
	in.level(p)
	if level, _ := levels.Load(p, nil); level != nil && level.Lesson != nil {
		count := len(level.Lesson.Pairs)
		in.say(i18n.N(count, "It has %d pair, such as %s and %s.", "It has %d pairs, such as %s and %s.", count, diag.Quote(level.Words[0]), diag.Quote(level.Lesson.Pairs[0].Words[1])))
		in.done.Said = append(in.done.Said, level.Lesson.Notes...)
	}
}

// addWordFiles adds a level's pictures and sounds, and its list as it was saved. The level's Source has
// only text.
func addWordFiles(tree Tree, level *levels.Level) error {
	lesson := level.Lesson
	if lesson == nil {
		return nil
	}
	inTree := func(name string) string { return path.Join(".", files.Slashed(name)) }
	var err error
	if lesson.File != "" {
		tree[inTree(lesson.File)], err = level.Path.Dir().Join(lesson.File).Read(wordlist.Limit)
		if err != nil {
			return err
		}
	}
	for _, name := range wordlist.Media(level.Folder(), lesson.Pairs) {
		tree[path.Join(path.Dir(inTree(lesson.File)), inTree(name))], err = level.Folder().Join(name).Read(LargestZip)
		if err != nil {
			return err
		}
	}
	return nil
}
