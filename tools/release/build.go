package main

import (
	"bytes"
	"embed"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"text/template"
)

//go:embed site desktop
var templates embed.FS

// build is a main package for one platform.
type build struct {
	release
	pkg, system, arch string
}

func (b build) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir = b.root
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+b.system, "GOARCH="+b.arch)
	return output(command)
}

// compile writes the program into a folder, and gives its path.
func (b build) compile(folder string) (string, error) {
	path := filepath.Join(folder, program+".exe") // Windows needs the ending to run it, and the others do not mind
	linking := "-ldflags=-s -w -X main.release=" + b.version
	if b.system == "windows" {
		linking += " -H=windowsgui" // cmd/game/console_windows.go finds the terminal again
	}
	args := []string{"build", "-trimpath", "-buildvcs=false", linking, "-o", path}
	if b.system == "js" {
		args = append(args, smallCode()...)
	}
	_, err := b.goTool(append(args, b.pkg)...)
	return path, err
}

// smallCode turns inlining off, which takes a seventh off the download, except where the time goes.
func smallCode() []string {
	flags := []string{"-gcflags=all=-l"}
	for _, hot := range []string{"math", "math/bits", "lianliankan/engine/...", "lianliankan/internal/game/audio/synth", "lianliankan/themes/internal/..."} {
		flags = append(flags, "-gcflags="+hot+"=")
	}
	return flags
}

// binary compiles the program, and has check, if not nil, look at its file.
func (b build) binary(check func(path string) error) ([]byte, error) {
	folder, err := os.MkdirTemp("", "lianliankan-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	path, err := b.compile(folder)
	if err == nil && check != nil {
		err = check(path)
	}
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// fromGoRoot reads a file of the toolchain that compiles the program.
func (b build) fromGoRoot(name string) ([]byte, error) {
	root, err := b.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, filepath.FromSlash(name)))
}

func (r release) icon() ([]byte, error) {
	return os.ReadFile(filepath.Join(r.root, "internal", "game", "assets", "app-icon.png"))
}

// blanks are what the templates leave open.
type blanks struct {
	Version, System string
	// Stamp tells one release of the site from another. Script and Icon are names of its files,
	// and Release and Files are JSON for its page and its service worker.
	Stamp, Script, Icon, Release, Files string
	IconSide                            int
}

// Number is the version as macOS wants it: numbers and dots alone.
func (b blanks) Number() string {
	number, _, _ := strings.Cut(strings.TrimPrefix(b.Version, "v"), "-")
	if !strings.Contains(number, ".") || strings.Trim(number, "0123456789.") != "" {
		return "0.0.0"
	}
	return number
}

// fill panics on a fault in a template, as they are part of this program.
func (b blanks) fill(name string) []byte {
	var text bytes.Buffer
	if err := template.Must(template.ParseFS(templates, name)).Execute(&text, b); err != nil {
		panic(err)
	}
	return text.Bytes()
}
