package themes

import "fmt"

const schemaName = "theme.schema.json"

const starterManifest = `# yaml-language-server: $schema=` + schemaName + `
#
# Play with this folder:   game play --theme FOLDER
# Every file that you save here shows in the running game.
format: 1
name: %s

# The pictures, read row by row. Paint over them, or put a file such as 7.png
# in this folder to replace picture 7 alone; it can be of any size.
# For large screens, add tiles@2x.png and tiles@4x.png at twice and four times the size.
# To use only loose pictures, delete tiles.png and the line that names it.
sheet: tiles.png
cell: 40x40

# A colour, a gradient from top to bottom, or an image such as background.jpg.
background: ["#2b6a8f", "#7cc4b2"]

# Colours need their quotes, because # starts a comment.
tile:
  face: "#fffaf0"
  side: "#6fb3c4"
  selected: "#f2541b"
  hinted: "#7a3ff0"

colors:
  line: "#ffe14d"     # the link between two tiles
  panel: "#12384aeb"  # the last two digits are the opacity
  text: "#ffffff"
  accent: "#ffc53d"   # primary buttons, switches and the time bar
  ink: "#12384a"      # words on text tiles

# Remove the # from a line below to use it.
# smooth: false       # keeps pixel art crisp
# leave-out: [3, 7]   # pictures that are not dealt
# key: "#ff00ff"      # a colour of the sheet that stands for transparent
# frames: frames.png  # your own tiles: normal, hover, selected and hinted in a row
# particle: spark.png
# marks: {ice: frost.png}
# sounds: {link: pop.wav, win: fanfare.ogg}
# music: tune.ogg
`

// Starter gives the files of a commented theme that works, by their names.
func Starter(name string) map[string][]byte {
	const sheetFile = sheetStem + ".png"
	// A test holds that the default theme has this file.
	pictures, _ := bundled.ReadFile(Default + "/" + sheetFile)
	return map[string][]byte{
		manifestName: fmt.Appendf(nil, starterManifest, quoted(name)),
		schemaName:   Schema(),
		sheetFile:    pictures,
	}
}
