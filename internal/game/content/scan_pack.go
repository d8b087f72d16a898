package content

import (
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
)

// Limits on one pack, whether it is a folder or a zip.
const (
	MostFiles     = 5000
	deepestFolder = 8
)

// readTop reads an outermost pack, which is the fence for all in it. It gives nil for a
// folder with no level and nothing to report.
func (s *scanner) readTop(p files.Path) *Pack { return s.readTopAs(p, packName(p)) }

func (s *scanner) readTopAs(p files.Path, name string) *Pack {
	top, err := s.library.Enter(p)
	if err != nil {
		return &Pack{Name: name, path: p, Problems: diag.List{diag.From(p.String(), err)}}
	}
	s.filesLeft = MostFiles
	s.sawList = false
	pack := s.readPack(top.Fenced(), name, 1)
	if s.sawList && s.filesLeft >= 0 && (pack == nil || len(pack.All()) == 0) {
		pack = s.readLists(top.Fenced(), name)
	}
	if s.filesLeft < 0 {
		return &Pack{Name: name, path: p, Problems: diag.List{tooManyFiles(p.String())}}
	}
	return pack
}

func (s *scanner) readPack(dir files.Path, name string, depth int) *Pack {
	pack := &Pack{Name: name, path: dir.Traced(nil)}
	listed := dir.List()
	if index := slices.IndexFunc(listed, isManifest); index >= 0 {
		pack.manifest, pack.Problems = readManifest(listed[index])
		pack.whole = true
	}
	inner := dir.Join(levelsFolder)
	hasLevels := inner.IsDir()
	hasTheme := slices.ContainsFunc(listed, isThemeManifest)
	s.fill(pack, listed, depth, (pack.whole || !hasLevels) && !hasTheme)
	if hasLevels {
		s.fill(pack, inner.List(), depth, true)
	}
	s.addThemes(dir.Join(themesFolder), name)
	isEmpty := len(pack.Levels)+len(pack.Packs) == 0
	if hasTheme || isEmpty && !pack.whole && isThemeFolder(listed) {
		// A folder of marks, pictures or animations inside a theme is not another theme.
		s.catalog.Themes = slices.DeleteFunc(s.catalog.Themes, func(inner Entry) bool {
			return inner.Name == name+"/extras" || hasTheme && slices.Contains([]string{name + "/pictures", name + "/animations", name + "/unused"}, inner.Name)
		})
		s.addTheme(name, dir)
	}
	if isEmpty && !pack.whole && len(pack.Problems) == 0 {
		return nil
	}
	if isEmpty && pack.whole {
		pack.Problems.Warn(pack.manifest.file, 0, i18n.M("the pack has no levels"), i18n.M("put a level's .yaml file beside this one"))
	}
	return pack
}

// fill adds the levels and chapters among a folder's entries.
func (s *scanner) fill(pack *Pack, listed []files.Path, depth int, anyFolder bool) {
	s.filesLeft -= len(listed)
	if s.filesLeft < 0 {
		return
	}
	s.scriptFolders = append(s.scriptFolders, listed)
	taken := map[string]files.Path{}
	for _, level := range pack.Levels {
		taken[level.Name] = level.Path
	}
	for _, p := range s.levelsIn(listed) {
		name := pack.Name + "/" + p.Stem()
		if twin, isTaken := taken[name]; isTaken {
			pack.Problems.Warn(p.String(), 0, i18n.M("this level is hidden by %s, which has the same name", diag.Quote(twin.Base())), i18n.M("rename one of them"))
			continue
		}
		taken[name], pack.Levels = p, append(pack.Levels, s.entry(name, p))
	}
	for _, p := range listed {
		switch {
		case p.Escapes():
			pack.Problems.Warn(p.String(), 0, i18n.M("this link leads outside the pack, so it is left out"), p.SuggestSibling())
		case IsZip(p):
			s.addZippedChapter(pack, p, depth)
		case !p.IsDir():
		case p.Base() == pluginsFolder:
			s.scriptFolders = append(s.scriptFolders, p.List())
		case isReserved(p):
		case !anyFolder && !hasManifest(p):
			if slices.ContainsFunc(p.List(), isLevel) {
				pack.Problems.Warn(p.String(), 0, i18n.M("the levels in this folder are left out"), i18n.M("move it into levels/, or give it a pack.yaml"))
			}
		case depth >= deepestFolder || leadsBack(p):
			pack.Problems.Warn(p.String(), 0, i18n.M("this folder is left out, because folders nest at most %d deep", deepestFolder), i18n.M("move it up, or remove the link that repeats it"))
		default:
			if chapter := s.readPack(p, pack.Name+"/"+p.Base(), depth+1); chapter != nil {
				pack.Packs = addPack(pack.Packs, chapter)
			}
		}
	}
}

// addZippedChapter takes a zip in a folder pack. One inside another zip is not opened.
func (s *scanner) addZippedChapter(pack *Pack, p files.Path, depth int) {
	top, err := s.library.Enter(p)
	if err != nil {
		pack.Problems.Add(diag.From(p.String(), err))
	} else if chapter := s.readPack(top, pack.Name+"/"+packName(p), depth+1); chapter != nil {
		pack.Packs = addPack(pack.Packs, chapter)
	}
}

func tooManyFiles(file string) diag.Problem {
	return diag.New(file, 0, i18n.M("the pack has more than the limit of %d files", MostFiles), i18n.M("split it into several packs"))
}
