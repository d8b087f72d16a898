package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"
)

// file is a file in memory or, with a target, a symbolic link. Only a tar keeps links and modes.
type file struct {
	name       string
	data       []byte
	executable bool
	target     string
}

// fileDate is on every packed file, so that the same source gives the same checksums.
var fileDate = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

func totalSize(files []file) (size int) {
	for _, f := range files {
		size += len(f.data)
	}
	return size
}

// pack makes a zip or a tar.gz, with the files in one folder of the same name.
func pack(name string, files []file, asZip bool) (file, error) {
	write, ending := writeTar, ".tar.gz"
	if asZip {
		write, ending = writeZip, ".zip"
	}
	var packed bytes.Buffer
	err := write(&packed, name+"/", files)
	return file{name: name + ending, data: packed.Bytes()}, err
}

func writeZip(to io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(to)
	for _, f := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: folder + f.name, Method: zip.Deflate, Modified: fileDate})
		if err == nil {
			_, err = entry.Write(f.data)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

func writeTar(to io.Writer, folder string, files []file) error {
	compressed := gzip.NewWriter(to)
	archive := tar.NewWriter(compressed)
	for _, f := range files {
		header := &tar.Header{Name: folder + f.name, Size: int64(len(f.data)), Mode: 0o644, ModTime: fileDate}
		if f.target != "" {
			header.Typeflag, header.Linkname = tar.TypeSymlink, f.target
		}
		if f.executable {
			header.Mode = 0o755
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}

func writeFiles(folder string, files []file) error {
	for _, f := range files {
		name := filepath.Join(folder, f.name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(name, f.data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
