package atlas

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

type jsonAtlas struct {
	Frames jsonFrames
	// Textures are the pages of TexturePacker's form for Phaser.
	Textures []struct {
		Image  string
		Frames jsonFrames
	}
	Meta struct {
		Image     string
		FrameTags []jsonTag
		Slices    []struct {
			Name string
			Keys []struct{ Bounds box }
		}
	}
}

type jsonFrame struct {
	Filename                            string
	Frame, SpriteSourceSize, SourceSize box
	Rotated                             bool
	Duration                            float64
}

type jsonTag struct {
	Name, Direction string
	From, To        int
}

// jsonFrames is an array, or a hash whose order matters, because tags count in it.
type jsonFrames []jsonFrame

func (f *jsonFrames) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*[]jsonFrame)(f))
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		var name json.Token
		name, err = decoder.Token()
		if err == nil {
			frame := jsonFrame{Filename: fmt.Sprint(name)}
			err = decoder.Decode(&frame)
			*f = append(*f, frame)
		}
	}
	return err
}

func (f jsonFrames) sprites(image string) ([]Sprite, error) {
	var sprites []Sprite
	for _, given := range f {
		stored := given.Frame
		if given.Rotated { // its size is given as before the turn
			stored.W, stored.H = stored.H, stored.W
		}
		if stored.area().Empty() {
			return nil, fmt.Errorf("%q has no size", given.Filename)
		}
		frame := Frame{image, stored.area(), given.Rotated, given.SourceSize.size(), given.SpriteSourceSize.at(), milliseconds(given.Duration)}
		sprites = append(sprites, Sprite{plainName(given.Filename), []Frame{frame}})
	}
	return sprites, nil
}

func parseJSON(text string) (a *Atlas, line int, err error) {
	var file jsonAtlas
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		if syntax, found := errors.AsType[*json.SyntaxError](err); found {
			line = 1 + strings.Count(text[:min(int(syntax.Offset), len(text))], "\n")
		}
		return nil, line, err
	}
	stills, err := file.Frames.sprites(file.Meta.Image)
	for _, page := range file.Textures {
		more, failure := page.Frames.sprites(page.Image)
		stills, err = append(stills, more...), errors.Join(err, failure)
	}
	if err != nil {
		return nil, 0, err
	}
	if len(stills) == 1 && len(file.Meta.Slices) > 1 {
		return &Atlas{Sprites: file.sliced(stills[0].Frames[0])}, 0, nil
	}
	sprites, err := tagged(stills, file.Meta.FrameTags)
	return &Atlas{Sprites: sprites}, 0, err
}

// sliced gives the pictures that Aseprite's slices mark on one drawing.
func (file jsonAtlas) sliced(whole Frame) (sprites []Sprite) {
	for _, slice := range file.Meta.Slices {
		if len(slice.Keys) == 0 {
			continue
		}
		if area := slice.Keys[0].Bounds.area().Add(whole.Area.Min).Sub(whole.Offset).Intersect(whole.Area); !area.Empty() {
			sprites = append(sprites, Sprite{slice.Name, []Frame{{Image: whole.Image, Area: area}}})
		}
	}
	return sprites
}

func tagged(stills []Sprite, tags []jsonTag) ([]Sprite, error) {
	animations, used, total := map[int][]Sprite{}, map[int]bool{}, 0
	for _, tag := range tags {
		total += tag.To - tag.From
		if tag.From < 0 || tag.To < tag.From || tag.To >= len(stills) || total > mostFrames {
			return nil, fmt.Errorf("the tag %q runs from frame %d to %d of %d", tag.Name, tag.From, tag.To, len(stills))
		}
		var frames []Frame
		for i := tag.From; i <= tag.To; i++ {
			frames, used[i] = append(frames, stills[i].Frames[0]), true
		}
		if strings.HasSuffix(tag.Direction, "reverse") {
			slices.Reverse(frames)
		}
		for i := len(frames) - 2; i > 0 && strings.HasPrefix(tag.Direction, "pingpong"); i-- {
			frames = append(frames, frames[i])
		}
		animations[tag.From] = append(animations[tag.From], Sprite{tag.Name, frames})
	}
	return animate(stills, animations, used), nil
}
