// Package sharing is the dialog that gives a level or a challenge as a link, a QR code or a file.
package sharing

import (
	"image"
	"image/color"

	"github.com/skip2/go-qrcode"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/share"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// Wording says what a link is: one that is too large, one that lacks a site, one with a QR code, and one without.
type Wording struct{ Heading, TooLarge, NoSite, Scan, Open i18n.Message }

func levelWording(title i18n.Message) *Wording {
	return &Wording{
		Heading:  i18n.M("Share “%s”", title),
		TooLarge: i18n.M("This level is too large for a link. Send it as a file: the other person adds it in My things."),
		NoSite:   i18n.M("A link opens the level on a site that has the game. Type that site's address below."),
		Scan:     i18n.M("Whoever scans the code or opens the link plays this level, with nothing to install."),
		Open:     i18n.M("Whoever opens the link plays this level, with nothing to install. It is too long for a QR code."),
	}
}

// Offer is a level to share, or with a Wording of its own, something else.
type Offer struct {
	Title   i18n.Message
	Wording *Wording
	// Link gives the link for a site's address, or false if the level is too large for one.
	Link func(site string) (string, bool)
	// Export hands the level over as a file.
	Export func()
	// Site is the address that links start with, and may be "". SetSite, if not nil, lets the user change it.
	Site    string
	SetSite func(string)
	// Send, if not nil, shows the system's own way to share.
	Send func(title, link string)
}

type sheet struct {
	Offer
	slot *dialog.Slot
	f    *kit.Frame

	link     string
	tooLarge bool
	// modules is the side of the QR code, or 0 if the link is too long for one.
	modules int
	refusal i18n.Message
	copied  bool
	list    kit.List
}

// Show opens the dialog.
func Show(slot *dialog.Slot, offer Offer) {
	if offer.Wording == nil {
		offer.Wording = levelWording(offer.Title)
	}
	s := &sheet{Offer: offer, slot: slot, f: slot.Frame}
	s.makeLink()
	slot.Show("share", func() { slot.ListSheet(s.Wording.Heading, 500, &s.list, s.draw) })
}

func (s *sheet) makeLink() {
	link, fits := s.Link(s.Site)
	s.link, s.tooLarge, s.modules, s.copied = "", !fits, 0, false
	if fits && s.Site != "" {
		s.link, s.modules = link, len(modulesOf(link))
	}
}

var noteType = kit.Type{Size: 14}

func (s *sheet) draw(column *kit.Rect) {
	f := s.f
	note := func(text i18n.Message) {
		f.Paragraph(f.Say(text), column, noteType)
		column.CutTop(10)
	}
	switch {
	case s.tooLarge:
		note(s.Wording.TooLarge)
	case s.link == "":
		note(s.Wording.NoSite)
	case s.drawCode(column):
		note(s.Wording.Scan)
	default:
		note(s.Wording.Open)
	}
	if s.SetSite != nil && !s.tooLarge {
		f.Heading(column, i18n.M("Site for links"))
		if site, changed := SiteField(f, column.CutTop(36), s.Site, &s.refusal); changed {
			s.Site = site
			s.SetSite(site)
			s.makeLink()
		}
		column.CutTop(10)
	}
	f.Refusal(column, s.refusal)
	s.drawButtons(column)
}

// way is one to pass the offer on.
type way struct {
	id string
	kit.Button
	do func()
}

func (s *sheet) ways() (ways []way) {
	if s.link != "" {
		button := kit.Button{Label: i18n.M("Copy link"), Icon: "copy"}
		if s.copied {
			button = kit.Button{Label: i18n.M("Copied"), Icon: "check"}
		}
		ways = append(ways, way{"share/copy", button, s.copyLink})
	}
	if s.link != "" && s.Send != nil {
		ways = append(ways, way{"share/send", kit.Button{Label: i18n.M("Send"), Icon: "share"}, func() { s.Send(s.f.Say(s.Title), s.link) }})
	}
	return append(ways, way{"share/file", kit.Button{Label: i18n.M("As a file"), Icon: "save"}, func() {
		s.slot.Close()
		s.Export()
	}})
}

// NotCopied says why text did not reach the clipboard.
var NotCopied = i18n.M("the clipboard cannot be used here; on Linux, install xclip or wl-clipboard")

func (s *sheet) copyLink() {
	s.copied = s.f.Copy(s.link)
	if !s.copied {
		s.refusal = NotCopied
	}
}

func (s *sheet) drawButtons(column *kit.Rect) {
	ways := s.ways()
	ways[0].Primary = s.link != "" || s.tooLarge
	for i, r := range kit.Slots(column, len(ways), len(ways), 46) {
		if s.f.Button(ways[i].id, r.Inset(2, 0), ways[i].Button) {
			ways[i].do()
		}
	}
}

// SiteField draws the field for a site's address, and gives a new one once it is sound. It may be left empty.
func SiteField(f *kit.Frame, r kit.Rect, site string, refusal *i18n.Message) (string, bool) {
	typed, ending := f.Field("site", r, kit.Field{Value: site, Placeholder: "example.org/game", Refused: !refusal.IsZero()})
	if ending == kit.NotEnded {
		return site, false
	}
	*refusal = i18n.Message{}
	if typed == "" || typed == site {
		return typed, typed != site
	}
	checked, err := share.Site(typed)
	if err != nil {
		*refusal = diag.From("", err).Message()
	}
	return checked, err == nil
}

// drawCode draws the QR code with whole pixels to a module, and reports false if there is no room for that.
func (s *sheet) drawCode(column *kit.Rect) bool {
	f := s.f
	if s.modules == 0 {
		return false
	}
	const smallest = 2 // pixels, for a camera to tell modules apart
	room := min(column.W, max(f.Screen.H-300, 200), max(float64(s.modules)*4, 280))
	zoom := max(f.Pixels(room)/s.modules, smallest)
	side := float64(zoom*s.modules) / f.Scale
	if side > column.W {
		return false
	}
	f.Draw(codeArt{s.link, zoom}, column.CutTop(side).Centred(side, side), kit.White)
	column.CutTop(10)
	return true
}

// modulesOf includes the quiet border. It is empty for a text that no code holds.
func modulesOf(text string) [][]bool {
	code, err := qrcode.New(text, qrcode.Low)
	if err != nil {
		return nil
	}
	return code.Bitmap()
}

type codeArt struct {
	text string
	zoom int
}

func (a codeArt) Render() kit.Bitmap {
	modules := modulesOf(a.text)
	img := image.NewGray(image.Rect(0, 0, len(modules)*a.zoom, len(modules)*a.zoom))
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if !modules[y/a.zoom][x/a.zoom] {
				img.SetGray(x, y, color.Gray{Y: 255})
			}
		}
	}
	return kit.Bitmap{Image: img, Coloured: true}
}
