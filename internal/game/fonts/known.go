//go:build !js

package fonts

import (
	"os"
	"path/filepath"
	"runtime"
)

// knownFiles are where systems usually keep their fonts, best first. Trying them spares a scan.
type knownFiles struct {
	chinese, chineseBold, symbols, emoji []string
}

func usualFiles() knownFiles {
	switch runtime.GOOS {
	case "windows":
		folders := []string{filepath.Join(os.Getenv("SystemRoot"), "Fonts")}
		return knownFiles{
			chinese:     inFolders(folders, "msyh.ttc", "msyh.ttf", "Deng.ttf", "simhei.ttf", "simsun.ttc", "malgun.ttf"),
			chineseBold: inFolders(folders, "msyhbd.ttc", "msyhbd.ttf", "Dengb.ttf"),
			symbols:     inFolders(folders, "seguisym.ttf"),
			emoji:       inFolders(folders, "seguiemj.ttf"),
		}
	case "darwin":
		folders := []string{"/System/Library/Fonts", "/Library/Fonts"}
		chinese := inFolders(folders, "PingFang.ttc", "Hiragino Sans GB.ttc", "STHeiti Medium.ttc")
		return knownFiles{
			chinese: chinese, chineseBold: chinese,
			symbols: inFolders(folders, "Menlo.ttc", "Apple Symbols.ttf", "ZapfDingbats.ttf"),
		}
	}
	// Each distribution has its own name for a font's folder.
	folders := func(names ...string) []string { return inFolders([]string{"/usr/share/fonts"}, names...) }
	noto := folders("opentype/noto", "truetype/noto", "noto-cjk", "noto", "google-noto-cjk", "google-noto-sans-cjk-fonts", "adobe-source-han-sans", "truetype")
	others := folders("truetype/wqy", "wenquanyi/wqy-microhei", "wenquanyi/wqy-zenhei", "wqy-microhei", "wqy-zenhei", "truetype/droid")
	return knownFiles{
		chinese: append(inFolders(noto, "NotoSansCJK-Regular.ttc", "NotoSansCJKsc-Regular.otf", "NotoSansSC-Regular.otf", "SourceHanSansCN-Regular.otf"),
			inFolders(others, "wqy-microhei.ttc", "wqy-zenhei.ttc", "DroidSansFallbackFull.ttf")...),
		chineseBold: inFolders(noto, "NotoSansCJK-Bold.ttc", "NotoSansCJKsc-Bold.otf", "NotoSansSC-Bold.otf", "SourceHanSansCN-Bold.otf"),
		symbols:     inFolders(folders("truetype/dejavu", "dejavu", "dejavu-sans-fonts", "TTF", "truetype"), "DejaVuSans.ttf"),
		emoji:       inFolders(folders("truetype/noto", "noto", "google-noto-emoji", "google-noto-color-emoji-fonts", "truetype"), "NotoColorEmoji.ttf"),
	}
}

func inFolders(folders []string, names ...string) []string {
	var paths []string
	for _, name := range names {
		for _, folder := range folders {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}
