package themes

import (
	"lianliankan/internal/keyform"
	"lianliankan/internal/skin"
)

// key is one key of theme.yaml. The loader accepts these keys and no others, and the
// JSON Schema is made from them.
type key struct {
	name, about string
	form        keyform.Schema
}

const newestFormat = 1

var (
	textForm     = keyform.AnyText
	switchForm   = keyform.AnySwitch
	sizeForm     = keyform.AnySize
	colorForm    = keyform.Schema{Type: "string", Pattern: `^(#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})|[a-zA-Z]+)$`}
	areaForm     = keyform.Schema{Type: "array", Items: &keyform.Schema{Type: "integer"}, MinItems: 4, MaxItems: 4}
	gutterForm   = keyform.Either(keyform.Schema{Type: "integer"}, sizeForm)
	positiveForm = keyform.Schema{Type: "integer", Minimum: new(1)}
	sourceForm   = keyform.Either(textForm, positiveForm)
	listForm     = keyform.Schema{Type: "array", Items: &keyform.Schema{AnyOf: append(sourceForm.AnyOf, object(listingKeys))}}
)

var themeKeys = []key{
	{"format", "The version of this file's format.", keyform.Between(1, newestFormat)},
	{"name", "The name that players see.", keyform.Either(textForm, object([]key{{"en", "In English.", textForm}, {"zh", "In Chinese.", textForm}}))},
	{"sheet", "A strip or grid of pictures, read row by row.", textForm},
	{"cell", "The size of one picture, such as 40x40; or gaps, for a sheet with no grid.", keyform.Either(sizeForm, keyform.Between(smallestCell, largestCell), keyform.Schema{Enum: []string{byGaps}})},
	{"margin", "The pixels around the sheet's grid, such as 2 or 2x4.", gutterForm},
	{"spacing", "The pixels between the sheet's cells, such as 2 or 2x4.", gutterForm},
	{"boxes", "With cell: gaps, the areas that each hold one picture, whatever its gaps: left, top, width, height.", keyform.Schema{Type: "array", Items: &areaForm}},
	{"atlas", "An Aseprite, TexturePacker, TextureAtlas or Tiled file that lists the pictures.", textForm},
	{"count", "How many pictures are used.", keyform.Between(1, mostPictures)},
	{"mask", "A black and white copy of the sheet; or right or below, for a mask beside each picture.", textForm},
	{"mask-opaque", "The mask's colour where the picture shows.", keyform.Schema{Enum: polarityNames}},
	{"key", "The sheet's colour that stands for transparent.", colorForm},
	{"key-inside", "false keeps the key colour where a picture encloses it.", switchForm},
	{"pictures-from", "Another theme, whose pictures this one uses.", textForm},
	{"pictures", "The pictures that come first, in order: cell numbers, names or files.", listForm},
	{"leave-out", "The pictures that are not used: cell numbers, names or files.", listForm},
	{"smooth", "false keeps pixel art crisp.", switchForm},
	{"crop", "true trims loose pictures so that they fill the cell.", switchForm},
	{"background", "An image, a colour, or the colours of a gradient from top to bottom.", keyform.Either(textForm, keyform.Schema{Type: "array", Items: &colorForm, MinItems: 1})},
	{"background-fit", "Whether the background image covers the window or is repeated.", keyform.Schema{Enum: fitNames}},
	{"tile", "The colours of the tile that the game draws.", object(tileKeys)},
	{"frames", "Your own images of a tile.", keyform.Either(textForm, object(frameKeys))},
	{"colors", "The colours of everything but the tiles.", object(colorKeys)},
	{"skin", "Your own images of panels, buttons and other widgets.", object(skinKeys)},
	{"font", "A TrueType or OpenType file for all words.", keyform.Either(textForm, object(fontKeys))},
	{"logo", "The image on the title screen.", textForm},
	{"line", "The style of the link line.", keyform.Either(keyform.Schema{Enum: skin.LineStyles}, object(lineKeys))},
	{"particles", "How the specks fly from a linked pair.", object(particleKeys)},
	{"particle", "The image of the specks that fly from a linked pair.", textForm},
	{"marks", "An image for each mark, such as ice or lock.", keyform.MapOf(textForm)},
	{"sounds", "A WAV, Ogg or MP3 file for each sound to replace.", object(soundKeys())},
	{"music", "A WAV, Ogg or MP3 file that plays in a loop.", textForm},
}

// sheetKeys say how a theme's own sheet is cut.
var sheetKeys = []string{"sheet", "cell", "margin", "spacing", "boxes", "atlas", "count", "mask", "mask-opaque", "key", "key-inside"}

var listingKeys = []key{
	{"from", "A cell's number, a name in the atlas, or a file.", sourceForm},
	{"name", "What the picture is called in messages and in the studio.", textForm},
	{"crop", "The part that is shown, in per cent: left, top, width, height.", areaForm},
	{"frames", "The animation: a list of cells, a GIF, or an image of frames in a row.", keyform.Either(textForm, keyform.Schema{Type: "array", Items: &sourceForm})},
	{"ms", "The milliseconds that every frame lasts, or a list of those for each.", keyform.Either(positiveForm, keyform.Schema{Type: "array", Items: &positiveForm})},
}

var tileKeys = []key{
	{"face", "The top, behind the picture.", colorForm},
	{"side", "The edge below the face.", colorForm},
	{"outline", "The thin line around the tile.", colorForm},
	{"hover", "The thin ring under the pointer.", colorForm},
	{"selected", "The thick ring of the chosen tile.", colorForm},
	{"hinted", "The corner brackets of a hint.", colorForm},
}

var frameKeys = []key{
	{"strip", "One image of the normal, hover, selected and hinted frames.", textForm},
	{"size", "The size of one frame of the strip, such as 46x56.", sizeForm},
	{"key", "The frames' colour that stands for transparent.", colorForm},
	{"normal", "A file, or a place in the strip.", sourceForm},
	{"hover", "A file, a place in the strip, or none.", sourceForm},
	{"selected", "A file, a place in the strip, or none.", sourceForm},
	{"hinted", "A file, a place in the strip, or none.", sourceForm},
	{"face", "The area that marks cover: left, top, width, height.", areaForm},
	{"picture", "The area of the picture: left, top, width, height.", areaForm},
}

func soundKeys() []key {
	var keys []key
	for _, name := range SoundNames {
		keys = append(keys, key{name, "A WAV, Ogg or MP3 file.", textForm})
	}
	return keys
}

func object(keys []key) keyform.Schema {
	properties := map[string]keyform.Schema{}
	for _, k := range keys {
		k.form.Description = k.about
		properties[k.name] = k.form
	}
	return keyform.Object(properties)
}

func keyNames(keys []key) []string {
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = k.name
	}
	return names
}

// Schema is the JSON Schema of theme.yaml, for editors.
func Schema() []byte { return object(themeKeys).File("A Lianliankan theme.") }
