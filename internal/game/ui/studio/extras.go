package studio

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/themes"
)

// marksPane shows each mark on a tile, and replaces it.
type marksPane struct {
	*shared
	intake *intake
	list   kit.List
	// own are the marks that theme has itself.
	own   []string
	theme *themes.Theme
}

var marks = []option{
	{"particle", i18n.M("Particles")}, {"ice", i18n.M("Ice")}, {"cracked-ice", i18n.M("Cracked ice")}, {"hidden", i18n.M("Face down")},
	{"wall", i18n.M("Wall")}, {"lock", i18n.M("Lock")}, {"key", i18n.M("Key")}, {"bomb", i18n.M("Bomb")},
	{"star", i18n.M("Star")}, {"clock", i18n.M("Clock")}, {"arrow", i18n.M("Arrow")},
}

func (m *marksPane) draw(r kit.Rect) {
	if m.theme != m.preview.shown.theme {
		m.theme, m.own = m.preview.shown.theme, m.doc.OwnMarks()
	}
	if m.theme == nil {
		return
	}
	all := slices.Clone(marks)
	for _, name := range m.own {
		if !slices.ContainsFunc(all, func(known option) bool { return known.word == name }) {
			all = append(all, option{name, i18n.Raw(name)})
		}
	}
	m.list.Rows(m.f, "marks", r, func(column *kit.Rect) {
		m.note(column, i18n.M("Some levels draw these over their tiles."))
		for _, mark := range all {
			set := func(file themedoc.File) { m.change(func(e *themedoc.Edit) { e.SetMark(mark.word, file) }) }
			m.drawFileRow(column, 56, fileRow{id: "mark/" + mark.word, label: mark.label, own: slices.Contains(m.own, mark.word),
				choose: func() { m.intake.chooseImage(mark.label, themedoc.PictureSide, set) },
				reset:  func() { set(themedoc.File{}) },
				lead:   func(r kit.Rect) { m.drawMark(r, mark.word) }})
		}
	})
}

func (m *marksPane) drawMark(r kit.Rect, name string) {
	switch {
	case !m.f.Visible(r):
	case name == "particle" || name == "wall":
		m.f.Draw(board.MarkArt(m.theme, name, inPixels(m.f, r.Inset(3, 3))), r.Inset(3, 3), kit.White)
	default:
		m.drawTile(r, board.Tile{Picture: 1, Marks: []engine.Mark{{Name: name}}})
	}
}

// soundsPane plays each sound, and replaces it.
type soundsPane struct {
	*shared
	intake *intake
	list   kit.List
}

var soundLabels = map[audio.Effect]i18n.Message{
	audio.Select: i18n.M("Picking a tile"), audio.Link: i18n.M("A match"), audio.Blocked: i18n.M("No way through"), audio.Combo: i18n.M("Combo"),
	audio.Shuffle: i18n.M("Shuffle"), audio.Hint: i18n.M("Hint"), audio.Undo: i18n.M("Undo"), audio.Button: i18n.M("Buttons"), audio.Star: i18n.M("Star"),
	audio.LowTime: i18n.M("Time running out"), audio.Win: i18n.M("Winning"), audio.Lose: i18n.M("Losing"), audio.Music: i18n.M("Music"),
}

func (s *soundsPane) draw(r kit.Rect) {
	s.list.Rows(s.f, "sounds", r, func(column *kit.Rect) {
		s.note(column, i18n.M("MP3, Ogg or WAV. The music that you hear is this theme's."))
		s.drawVolumes(column)
		effects := audio.Effects()
		for _, effect := range append(effects[len(effects)-1:], effects[:len(effects)-1]...) { // the music first
			s.drawSound(column, effect)
		}
	})
}

// drawVolumes is for a player who has the sound off, and would hear nothing here.
func (s *soundsPane) drawVolumes(column *kit.Rect) {
	const usual = 0.7
	settings := s.host.Settings
	if !settings.Muted && settings.Effects > 0 && settings.Music > 0 {
		return
	}
	if s.f.Button("unmute", column.CutTop(38), kit.Button{Label: i18n.M("Turn the sound on"), Icon: "sound"}) {
		settings.Muted = false
		for _, volume := range []*float64{&settings.Effects, &settings.Music} {
			if *volume == 0 {
				*volume = usual
			}
		}
	}
	column.CutTop(8)
}

func (s *soundsPane) drawSound(column *kit.Rect, effect audio.Effect) {
	f, name, own := s.f, string(effect), false
	if theme := s.preview.shown.theme; theme != nil {
		_, own = theme.Sound(name)
	}
	set := func(file themedoc.File) {
		s.change(func(e *themedoc.Edit) { e.SetSound(name, file) })
		s.preview.settle()
		s.host.Sound.Play(effect, 0)
	}
	s.drawFileRow(column, 42, fileRow{id: "sound/" + name, label: soundLabels[effect], own: own,
		choose: func() { s.intake.chooseOne(soundLabels[effect], soundEndings, themedoc.ReadSound, set) },
		reset:  func() { set(themedoc.File{}) },
		lead: func(r kit.Rect) {
			if effect == audio.Music {
				f.Icon("music", r, 20, f.Faint())
				return
			}
			clicked := f.Clicked
			f.Clicked = nil // the button's own click would cover the sound
			if f.Button("sound/"+name+"/play", r, kit.Button{Icon: "play", Quiet: true}) {
				s.host.Sound.Play(effect, 0)
			}
			f.Clicked = clicked
		}})
}
