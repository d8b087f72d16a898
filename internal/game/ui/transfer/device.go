//go:build !js

package transfer

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"lianliankan/internal/files"
)

// ThisDevice exports to the user's downloads, or failing that to their home.
func ThisDevice() Device {
	home, _ := os.UserHomeDir()
	for _, folder := range []string{namedDownloads(home), filepath.Join(home, "Downloads")} {
		if folder != "" && files.Disk(folder).IsDir() {
			return Device{Folder: folder}
		}
	}
	return Device{Folder: cmp.Or(home, ".")}
}

var downloadsLine = regexp.MustCompile(`(?m)^XDG_DOWNLOAD_DIR="(.+)"`)

// namedDownloads finds the folder on a Linux desktop, which names it in the user's language.
func namedDownloads(home string) string {
	settings, _ := files.Disk(cmp.Or(os.Getenv("XDG_CONFIG_HOME"), filepath.Join(home, ".config"))).Join("user-dirs.dirs").ReadText()
	if line := downloadsLine.FindStringSubmatch(settings); line != nil {
		return strings.Replace(line[1], "$HOME", home, 1)
	}
	return ""
}
