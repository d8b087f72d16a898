//go:build !js

package imagefile

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"lianliankan/internal/i18n"
)

// converter is a command that reads the file "in" or its input, and writes a file whose name starts with "out".
type converter []string

func converters(kind foreign) []converter {
	if side := strconv.Itoa(svgSide); kind == svg {
		// Read from its input, a drawing has no folder, and so cannot take in other files.
		return []converter{{"rsvg-convert", "--keep-aspect-ratio", "-w", side, "-h", side, "-o", "out.png"}}
	}
	return []converter{
		{"sips", "-s", "format", "jpeg", "in", "--out", "out.jpg"},
		{"heif-dec", "-q", "92", "in", "out.jpg"},
		{"heif-convert", "-q", "92", "in", "out.jpg"},
	}
}

// convert gives a foreign file as PNG or JPEG.
func convert(kind foreign, data []byte) ([]byte, error) {
	for _, c := range converters(kind) {
		if program, err := exec.LookPath(c[0]); err == nil {
			return c.run(program, data)
		}
	}
	return nil, errNoDecoder
}

func (c converter) run(program string, data []byte) ([]byte, error) {
	const patience = 20 * time.Second
	dir, err := os.MkdirTemp("", "lianliankan-image-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := os.WriteFile(filepath.Join(dir, "in"), data, 0o600); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	command := exec.CommandContext(ctx, program, c[1:]...)
	command.Dir, command.Stdin = dir, bytes.NewReader(data)
	if err := command.Run(); err != nil {
		return nil, fmt.Errorf("%s: %w", c[0], err)
	}
	// A file of several images gives out-1.jpg and so on, and a portrait gives its depth too.
	for _, name := range []string{"out.png", "out.jpg", "out-1.jpg"} {
		if native, err := os.ReadFile(filepath.Join(dir, name)); err == nil {
			return native, nil
		}
	}
	return nil, fmt.Errorf("%s: %w", c[0], os.ErrNotExist)
}

func wayOut(kind foreign) i18n.Message {
	if kind == svg {
		return i18n.M("export it as PNG, open it in the game's web version, or install rsvg-convert")
	}
	return i18n.M("save it as JPEG, or install heif-convert")
}
