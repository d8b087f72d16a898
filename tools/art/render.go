package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

const cellSize = 40

var scaleSuffix = map[int]string{1: "", 2: "@2x", 4: "@4x"}

// rasterize draws an SVG file at zoom times the size that it declares.
func rasterize(file string, zoom int) (image.Image, error) {
	command := exec.Command("rsvg-convert", "--zoom", strconv.Itoa(zoom), file)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("rsvg-convert %s: %w", file, err)
	}
	return png.Decode(bytes.NewReader(output))
}

// renderSheets lays the pictures out in name order, at each scale.
func renderSheets(source, target string) error {
	pictures, err := filepath.Glob(filepath.Join(source, "*.svg"))
	if err != nil || len(pictures) == 0 {
		return fmt.Errorf("no pictures in %s", source)
	}
	columns := fullRowLength(len(pictures))
	for scale, suffix := range scaleSuffix {
		side := cellSize * scale
		sheet := image.NewNRGBA(image.Rect(0, 0, columns*side, len(pictures)/columns*side))
		for i, file := range pictures {
			picture, err := rasterize(file, scale)
			if err != nil {
				return err
			}
			if picture.Bounds().Size() != image.Pt(side, side) {
				return fmt.Errorf(`%s must declare width="40" height="40"`, file)
			}
			cell := picture.Bounds().Add(image.Pt(i%columns*side, i/columns*side))
			draw.Draw(sheet, cell, picture, image.Point{}, draw.Src)
		}
		if err := save(filepath.Join(target, "tiles"+suffix+".png"), sheet, shaded); err != nil {
			return err
		}
	}
	return nil
}

// fullRowLength picks a grid width that leaves no cell blank.
func fullRowLength(count int) int {
	columns := 12
	for count%columns != 0 {
		columns--
	}
	return columns
}

// renderBackground does nothing for a theme whose background is a plain colour.
func renderBackground(file, target string) error {
	if _, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, scale := range []int{1, 2} {
		background, err := rasterize(file, scale)
		if err != nil {
			return err
		}
		if err := save(filepath.Join(target, "background"+scaleSuffix[scale]+".jpg"), background, shaded); err != nil {
			return err
		}
	}
	return nil
}

// renderFolders renders the pictures of each folder into the target's folder of that name.
func renderFolders(source, target string, colours palette) error {
	folders, err := os.ReadDir(source)
	for _, folder := range folders {
		err = errors.Join(err, renderEach(filepath.Join(source, folder.Name(), "*.svg"), filepath.Join(target, folder.Name()), 4, colours))
	}
	return err
}

func renderEach(pattern, target string, zoom int, colours palette) error {
	sources, err := filepath.Glob(pattern)
	if err != nil {
		return err
	}
	for _, file := range sources {
		picture, err := rasterize(file, zoom)
		if err != nil {
			return err
		}
		name := strings.TrimSuffix(filepath.Base(file), ".svg") + ".png"
		if err := save(filepath.Join(target, name), picture, colours); err != nil {
			return err
		}
	}
	return nil
}

func save(file string, picture image.Image, colours palette) error {
	var encoded bytes.Buffer
	var err error
	if filepath.Ext(file) == ".jpg" {
		err = jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 82})
	} else {
		err = encodePaletted(&encoded, picture, colours)
	}
	if err != nil {
		return err
	}
	return writeFile(file, encoded.Bytes())
}

func writeFile(file string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o644)
}

// palette says how pngquant is to reduce a picture's colours.
type palette struct{ dithering, count string }

var (
	// Half-strength dithering hides a gradient's bands without showing grain.
	shaded = palette{"--floyd=0.5", "256"}
	flat   = palette{"--nofs", "64"}
)

// encodePaletted writes a PNG of a third of the size or less: the browser's game has to download them all.
func encodePaletted(to io.Writer, picture image.Image, colours palette) error {
	var full bytes.Buffer
	if err := png.Encode(&full, picture); err != nil {
		return err
	}
	command := exec.Command("pngquant", "--speed", "1", colours.dithering, "--strip", colours.count, "-")
	// One thread, so that the palette cannot depend on their order.
	command.Env = append(os.Environ(), "OMP_NUM_THREADS=1")
	command.Stdin, command.Stdout, command.Stderr = &full, to, os.Stderr
	if err := command.Run(); err != nil {
		return fmt.Errorf("pngquant: %w", err)
	}
	return nil
}
