package atlas

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"

	"lianliankan/themes/internal/sheet"
)

// xmlAtlas is a TextureAtlas or a tileset, whose names do not overlap.
type xmlAtlas struct {
	ImagePath   string       `xml:"imagePath,attr"`
	SubTextures []subTexture `xml:"SubTexture"`
	Sprites     []xmlSprite  `xml:"sprite"`
	tileset
}

// subTexture is Starling's form, which gives a turned frame's size as it is stored.
type subTexture struct {
	Name        string  `xml:"name,attr"`
	X           float64 `xml:"x,attr"`
	Y           float64 `xml:"y,attr"`
	Width       float64 `xml:"width,attr"`
	Height      float64 `xml:"height,attr"`
	FrameX      float64 `xml:"frameX,attr"`
	FrameY      float64 `xml:"frameY,attr"`
	FrameWidth  float64 `xml:"frameWidth,attr"`
	FrameHeight float64 `xml:"frameHeight,attr"`
	Rotated     bool    `xml:"rotated,attr"`
}

// xmlSprite is the same in TexturePacker's generic form.
type xmlSprite struct {
	Name    string  `xml:"n,attr"`
	X       float64 `xml:"x,attr"`
	Y       float64 `xml:"y,attr"`
	W       float64 `xml:"w,attr"`
	H       float64 `xml:"h,attr"`
	OffsetX float64 `xml:"oX,attr"`
	OffsetY float64 `xml:"oY,attr"`
	WholeW  float64 `xml:"oW,attr"`
	WholeH  float64 `xml:"oH,attr"`
	Rotated string  `xml:"r,attr"`
}

type tileset struct {
	TileWidth  int        `xml:"tilewidth,attr"`
	TileHeight int        `xml:"tileheight,attr"`
	Margin     int        `xml:"margin,attr"`
	Spacing    int        `xml:"spacing,attr"`
	TileCount  int        `xml:"tilecount,attr"`
	Columns    int        `xml:"columns,attr"`
	Image      tiledImage `xml:"image"`
	Tiles      []tile     `xml:"tile"`
}

type tiledImage struct {
	Source string `xml:"source,attr"`
	Trans  string `xml:"trans,attr"`
	Width  int    `xml:"width,attr"`
	Height int    `xml:"height,attr"`
}

type tile struct {
	ID     int        `xml:"id,attr"`
	Type   string     `xml:"type,attr"`
	Class  string     `xml:"class,attr"`
	X      float64    `xml:"x,attr"`
	Y      float64    `xml:"y,attr"`
	Width  float64    `xml:"width,attr"`
	Height float64    `xml:"height,attr"`
	Image  tiledImage `xml:"image"`
	Frames []struct {
		ID       int     `xml:"tileid,attr"`
		Duration float64 `xml:"duration,attr"`
	} `xml:"animation>frame"`
}

func parseXML(text string) (a *Atlas, line int, err error) {
	var file xmlAtlas
	decoder := xml.NewDecoder(strings.NewReader(strings.TrimLeft(text, " \t")))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	if err := decoder.Decode(&file); err != nil {
		line, _ = decoder.InputPos()
		return nil, line, err
	}
	if file.TileWidth > 0 {
		a, err = file.atlas()
		return a, 0, err
	}
	for _, s := range file.Sprites {
		file.SubTextures = append(file.SubTextures, subTexture{s.Name, s.X, s.Y, s.W, s.H, -s.OffsetX, -s.OffsetY, s.WholeW, s.WholeH, s.Rotated == "y"})
	}
	a = &Atlas{}
	for _, s := range file.SubTextures {
		area, whole := box{s.X, s.Y, s.Width, s.Height}.area(), box{-s.FrameX, -s.FrameY, s.FrameWidth, s.FrameHeight}
		if area.Empty() {
			return nil, 0, fmt.Errorf("%q has no size", s.Name)
		}
		a.Sprites = append(a.Sprites, Sprite{plainName(s.Name), []Frame{{Image: file.ImagePath, Area: area, Turned: s.Rotated, Size: whole.size(), Offset: whole.at()}}})
	}
	return a, 0, nil
}

// cells gives the tiles of a tileset that is one image.
func (t tileset) cells() ([]Sprite, error) {
	grid := sheet.Layout{Cell: image.Pt(t.TileWidth, t.TileHeight), Margin: image.Pt(t.Margin, t.Margin), Spacing: image.Pt(t.Spacing, t.Spacing)}
	size := image.Pt(t.Image.Width, t.Image.Height)
	if t.Columns > 0 && t.TileCount > 0 {
		rows := (t.TileCount + t.Columns - 1) / t.Columns
		size = image.Pt(t.Margin+t.Columns*(t.TileWidth+t.Spacing), t.Margin+rows*(t.TileHeight+t.Spacing))
	}
	const largest = 1 << 20 // so that no product overflows
	if t.TileHeight < 1 || min(t.Margin, t.Spacing) < 0 || max(size.X, size.Y, t.TileWidth, t.TileHeight, t.Spacing) > largest || grid.Count(size) > mostFrames {
		return nil, errors.New("the tiles' sizes or number are out of range")
	}
	var stills []Sprite
	for i, area := range grid.Areas(size) {
		if i < t.TileCount || t.TileCount == 0 {
			stills = append(stills, Sprite{Frames: []Frame{{Image: t.Image.Source, Area: area}}})
		}
	}
	return stills, nil
}

func (t tileset) atlas() (*Atlas, error) {
	stills, err := t.cells()
	if err != nil {
		return nil, err
	}
	for _, own := range t.Tiles {
		if own.ID < 0 || own.ID >= mostFrames {
			return nil, fmt.Errorf("there is no tile %d", own.ID)
		}
		stills = append(stills, make([]Sprite, max(own.ID+1-len(stills), 0))...)
		stills[own.ID].Name = cmp.Or(own.Type, own.Class, plainName(own.Image.Source))
		if own.Image.Source != "" {
			stills[own.ID].Frames = []Frame{{Image: own.Image.Source, Area: box{own.X, own.Y, own.Width, own.Height}.area()}}
		}
	}
	animations, used := map[int][]Sprite{}, map[int]bool{}
	for _, own := range t.Tiles {
		var frames []Frame
		for _, step := range own.Frames {
			if step.ID < 0 || step.ID >= len(stills) || stills[step.ID].Frames == nil {
				return nil, fmt.Errorf("there is no tile %d", step.ID)
			}
			frame := stills[step.ID].Frames[0]
			frame.Lasts = milliseconds(step.Duration)
			frames, used[step.ID] = append(frames, frame), true
		}
		if frames != nil {
			animations[own.ID] = []Sprite{{stills[own.ID].Name, frames}}
		}
	}
	return &Atlas{animate(stills, animations, used), t.Image.Trans}, nil
}
