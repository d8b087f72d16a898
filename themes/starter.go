package themes

import (
	"fmt"

	"lianliankan/internal/i18n"
)

const schemaName = "theme.schema.json"

const starterManifest = `# yaml-language-server: $schema=` + schemaName + `
#
# Play with this folder:   game play --theme FOLDER || 用这个文件夹来玩：game play --theme 文件夹
# Every file that you save here shows in the running game. || 在这里保存的每个文件，都会马上出现在正在运行的游戏里。
format: 1
name: %s

# The pictures, read row by row. Paint over them, or put a file such as 7.png || 所有图案，一行一行地读。可以直接在上面画；也可以在这个文件夹里
# in this folder to replace picture 7 alone; it can be of any size. || 放一个 7.png 这样的文件，只换掉第 7 个图案，尺寸不限。
# For large screens, add tiles@2x.png and tiles@4x.png at twice and four times the size. || 想在大屏幕上更清晰，可以再放两倍大的 tiles@2x.png 和四倍大的 tiles@4x.png。
# To use only loose pictures, delete tiles.png and the line that names it. || 只想用一张张单独的图片，就删掉 tiles.png 和写着它的那一行。
sheet: tiles.png
cell: 40x40

# A colour, a gradient from top to bottom, or an image such as background.jpg. || 一种颜色、从上到下的渐变，或者 background.jpg 这样的图片。
background: ["#2b6a8f", "#7cc4b2"]

# Colours need their quotes, because a hash starts a comment. || 颜色必须加引号，因为井号表示注释开始。
tile:
  face: "#fffaf0"
  side: "#6fb3c4"
  selected: "#f2541b"
  hinted: "#7a3ff0"

colors:
  line: "#ffe14d"     # the link between two tiles || 两张牌之间的连线
  panel: "#12384aeb"  # the last two digits are the opacity || 最后两位是不透明度
  text: "#ffffff"
  accent: "#ffc53d"   # primary buttons, switches and the time bar || 主要按钮、开关和时间条
  ink: "#12384a"      # words on text tiles || 文字牌上的字

# Remove the first hash from a line below to use it. || 去掉下面某一行开头的井号，那一行就会生效。
# smooth: false       # keeps pixel art crisp || 让像素画保持清晰
# leave-out: [3, 7]   # pictures that are not dealt || 不参与发牌的图案
# key: "#ff00ff"      # a colour of the sheet that stands for transparent || 图案表里当作透明的颜色
# frames: frames.png  # your own tiles: normal, hover, selected and hinted in a row || 自己画的牌底：普通、悬停、选中、提示四种排成一行
# particle: spark.png
# marks: {ice: frost.png}
# sounds: {link: pop.wav, win: fanfare.ogg}
# music: tune.ogg
`

// Starter gives the files of a commented theme that works, by their names.
func Starter(name string) map[string][]byte { return StarterIn(i18n.English, name) }

// StarterIn is Starter with its comments in a language.
func StarterIn(language i18n.Language, name string) map[string][]byte {
	const sheetFile = sheetStem + ".png"
	// A test holds that the default theme has this file.
	pictures, _ := bundled.ReadFile(Default + "/" + sheetFile)
	return map[string][]byte{
		manifestName: fmt.Appendf(nil, i18n.Comments(starterManifest, language), quoted(name)),
		schemaName:   Schema(),
		sheetFile:    pictures,
	}
}
