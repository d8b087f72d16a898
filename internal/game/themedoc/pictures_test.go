package themedoc

import (
	"image"
	"testing"

	"lianliankan/internal/game/content"
	"lianliankan/themes"
)

// The studio may still show the pictures from before an undo, so a place may be one that is gone.
func TestAnEditOfAPictureThatIsGoneChangesNothing(t *testing.T) {
	edits := map[string]func(*Pictures){
		"replace":      func(p *Pictures) { p.Replace(18, shade("new", 9)) },
		"move from":    func(p *Pictures) { p.Move(18, 0) },
		"move to":      func(p *Pictures) { p.Move(0, 18) },
		"leave out":    func(p *Pictures) { p.LeaveOut(18) },
		"the only one": func(p *Pictures) { p.LeaveOut(0) },
		"put back":     func(p *Pictures) { p.PutBack(0) },
		"crop":         func(p *Pictures) { p.Crop(18, image.Rect(10, 10, 90, 90)) },
	}
	for theme, d := range map[string]*Document{"stand-ins": New(), "one picture": Open(folderOf(t, content.Tree{"a.png": shade("", 1).Data}))} {
		for name, edit := range edits {
			before := d.Revision()
			_, parts, _ := themes.Inspect(d.Snapshot()(nil), nil, "")
			err := d.Change(func(e *Edit) { e.Pictures(parts, edit) })
			if err != nil || len(parts.Pictures) == 0 || d.Revision() != before {
				t.Errorf("%s, among %s: %v\n%s", name, theme, err, d.content(d.manifest))
			}
		}
	}
}
