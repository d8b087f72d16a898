package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image/png"
	"os/exec"
	"runtime"
	"strings"

	"github.com/tc-hib/winres"
)

const largestProgram = 35 * megabyte

// desktop gives the files of a target's archive. The first is the program.
func (r release) desktop(target string) ([]file, error) {
	system, arch, _ := strings.Cut(target, "-")
	b := build{r, "./cmd/game", strings.Replace(system, "macos", "darwin", 1), arch}
	game, err := b.binary(b.checkVersion)
	if err != nil {
		return nil, err
	}
	icon, iconErr := r.icon()
	licences, licenceErr := b.licences()
	manual, manualErr := r.manual()
	if err := errors.Join(iconErr, licenceErr, manualErr); err != nil {
		return nil, err
	}
	text := blanks{Version: r.version, System: system}
	var files []file
	switch system {
	case "linux":
		files = linuxFiles(game, icon, text)
	case "macos":
		files = macFiles(game, icon, text)
	default:
		game, err = withResources(game, icon)
		if err != nil {
			return nil, err
		}
		files = []file{{name: program + ".exe", data: game}}
	}
	files = append(files, file{name: "README.txt", data: text.fill("desktop/README.txt")}, file{name: "LICENSES.txt", data: licences})
	return append(files, manual...), checkSize("the program", len(game), largestProgram)
}

// checkVersion runs the program, if this machine can.
func (b build) checkVersion(path string) error {
	if b.system != runtime.GOOS || b.arch != runtime.GOARCH {
		return nil
	}
	said, err := output(exec.Command(path, "--version"))
	if err == nil && !strings.Contains(said, b.version) {
		return fmt.Errorf("--version prints %q, not %s", said, b.version)
	}
	return err
}

func linuxFiles(game, icon []byte, text blanks) []file {
	return []file{
		{name: program, data: game, executable: true},
		{name: program + ".png", data: icon},
		{name: program + ".desktop", data: text.fill("desktop/lianliankan.desktop")},
		{name: "install.sh", data: text.fill("desktop/install.sh"), executable: true},
	}
}

// macFiles makes a bundle, since the Finder opens a bare program in a terminal.
func macFiles(game, icon []byte, text blanks) []file {
	const contents = "Lianliankan.app/Contents/"
	return []file{
		{name: contents + "MacOS/" + program, data: game, executable: true},
		{name: contents + "Info.plist", data: text.fill("desktop/Info.plist")},
		// ic08 is a PNG of 256 pixels.
		{name: contents + "Resources/" + program + ".icns", data: icnsBlock("icns", icnsBlock("ic08", icon))},
		{name: program, target: contents + "MacOS/" + program, executable: true},
	}
}

func icnsBlock(kind string, body []byte) []byte {
	const headerSize = 8
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(headerSize+len(body))), body...)
}

// withResources gives a Windows program its icon.
func withResources(game, icon []byte) ([]byte, error) {
	picture, err := png.Decode(bytes.NewReader(icon))
	if err != nil {
		return nil, err
	}
	sizes, err := winres.NewIconFromResizedImage(picture, nil)
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	var changed bytes.Buffer
	err = errors.Join(
		resources.SetIcon(winres.ID(1), sizes),
		resources.WriteToEXE(&changed, bytes.NewReader(game)),
	)
	return changed.Bytes(), err
}
