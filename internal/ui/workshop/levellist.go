package workshop

import (
	"slices"
	"strings"

	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/content"
	"lianliankan/internal/ui/dialog"
	"lianliankan/internal/ui/kit"
)

// chooseLevel lists the levels to open, with the user's own first.
func chooseLevel(s *shared, open func(files.Path)) {
	var list kit.List
	search := ""
	s.dialogs.Show("levels", func() {
		f := s.f
		inside := s.dialogs.Sheet(i18n.M("Open a level"), 560, 440)
		var ending kit.Ending
		search, ending = f.Field("search", inside.CutTop(36), kit.Field{Value: search, Placeholder: f.Say(i18n.M("Search, or type a path")), Eager: true})
		var own, bundled []content.Entry
		for _, entry := range s.host.Catalog().Levels() {
			if !strings.Contains(strings.ToLower(entry.Name), strings.ToLower(strings.TrimSpace(search))) {
				continue
			}
			if entry.Bundled {
				bundled = append(bundled, entry)
			} else {
				own = append(own, entry)
			}
		}
		found, chosen := slices.Concat(own, bundled), files.Path{}
		inside.CutTop(4)
		list.Rows(f, "level-list", inside, func(column *kit.Rect) {
			for _, entry := range found {
				icon, note := "pencil", ""
				if entry.Bundled {
					icon, note = "levels", f.Say(i18n.M("Saves as a copy"))
				}
				if f.ListRow("level/"+entry.Name, column, icon, entry.Name, note) {
					chosen = entry.Path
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
