package workshop

import (
	"slices"
	"strings"
	"time"

	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// levelSearch finds levels by their files' names, and by the names that they show in either language.
type levelSearch struct {
	entries []content.Entry
	// titles are nil until they have been read.
	titles  []i18n.Message
	loading chan []i18n.Message
	// found is for typed, and nil before the first search.
	typed string
	found []titledLevel
}

type titledLevel struct {
	content.Entry
	title i18n.Message
}

// find gives the user's own first.
func (s *levelSearch) find(typed string) []titledLevel {
	if titles, loaded := live.Receive(s.loading, 0); loaded {
		s.titles, s.found = titles, nil
	}
	if s.found != nil && typed == s.typed {
		return s.found
	}
	s.typed, typed = typed, strings.ToLower(strings.TrimSpace(typed))
	own, bundled := []titledLevel{}, []titledLevel{}
	for i, entry := range s.entries {
		level := titledLevel{entry, i18n.Raw(entry.Path.Stem())}
		if s.titles != nil {
			level.title = s.titles[i]
		}
		switch names := entry.Name + "\n" + level.title.In(i18n.English) + "\n" + level.title.In(i18n.Chinese); {
		case !strings.Contains(strings.ToLower(names), typed):
		case entry.Bundled:
			bundled = append(bundled, level)
		default:
			own = append(own, level)
		}
	}
	s.found = slices.Concat(own, bundled)
	return s.found
}

// chooseLevel lists the levels to open, with the user's own first.
func chooseLevel(s *shared, open func(files.Path)) {
	const rowHeight = 38
	var list kit.List
	search := ""
	levels := levelSearch{entries: s.host.Catalog().Levels(), loading: make(chan []i18n.Message, 1)}
	go func() {
		titles := make([]i18n.Message, len(levels.entries))
		for i, entry := range levels.entries {
			titles[i] = s.host.Library.TitleOf(entry, nil)
		}
		levels.loading <- titles
	}()
	levels.titles, _ = live.Receive(levels.loading, 200*time.Millisecond)
	s.dialogs.Show("levels", func() {
		f := s.f
		inside := s.dialogs.Sheet(i18n.M("Open a level"), 560, 440)
		var ending kit.Ending
		search, ending = f.Field("search", inside.CutTop(36), kit.Field{Value: search, Placeholder: f.Say(i18n.M("Search, or type a path")), Eager: true})
		found, chosen := levels.find(search), files.Path{}
		inside.CutTop(4)
		list.Rows(f, "level-list", inside, func(column *kit.Rect) {
			for _, level := range found {
				if !f.Visible(kit.Rect{X: column.X, Y: column.Y - 2*rowHeight, W: column.W, H: 5 * rowHeight}) {
					column.CutTop(rowHeight)
					continue
				}
				icon := "pencil"
				if level.Bundled {
					icon = "levels"
				}
				if f.ListRow("level/"+level.Name, column, icon, f.Say(level.title), level.Name) {
					chosen = level.Path
				}
			}
			if len(found) == 0 {
				f.Paragraph(f.Say(i18n.M("No level has such a name.")), column, kit.BodyType)
			}
		})
		if typed := dialog.TypedPath(search, ""); ending == kit.Entered && typed.IsFile() {
			chosen = typed
		} else if ending == kit.Entered && len(found) > 0 {
			chosen = found[0].Path
		}
		if !chosen.IsZero() || ending == kit.Cancelled {
			s.dialogs.Close()
		}
		if !chosen.IsZero() {
			open(chosen)
		}
	})
}
