// Command release builds the desktop archives and the web site, with their checksums.
// docs/releasing.md describes them.
//
//	go run ./tools/release                   # everything, into dist/
//	go run ./tools/release web linux-amd64   # some targets
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	program   = "lianliankan"
	webTarget = "web"
	sumsFile  = "SHA256SUMS"
	megabyte  = 1_000_000
)

var targets = []string{webTarget, "linux-amd64", "linux-arm64", "windows-amd64", "windows-arm64", "macos-amd64", "macos-arm64"}

// release is one version, built from the checkout at root.
type release struct{ root, version string }

func main() {
	out := flag.String("o", "", "the folder to build into (default: dist at the top of the checkout)")
	version := flag.String("version", "", "the version (default: from git describe)")
	flag.Parse()
	if err := run(*out, *version, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(out, version string, chosen []string) error {
	for _, target := range chosen {
		if !slices.Contains(targets, target) {
			return fmt.Errorf("there is no target %q; choose among %s", target, strings.Join(targets, ", "))
		}
	}
	if len(chosen) == 0 {
		chosen = targets
	}
	r, err := newRelease(version)
	if err != nil {
		return err
	}
	if out == "" {
		out = filepath.Join(r.root, "dist")
	}
	// Nothing is written until all is built, so a failure leaves no half release.
	var archives, site []file
	for _, target := range chosen {
		var contents []file
		if target == webTarget {
			site, err = r.site()
			contents = site
		} else {
			contents, err = r.desktop(target)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		archive, err := pack(program+"-"+r.version+"-"+target, contents, target == webTarget || strings.HasPrefix(target, "windows"))
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		fmt.Printf("%s: %s, unpacked %s\n", archive.name, megabytes(len(archive.data)), megabytes(totalSize(contents)))
		archives = append(archives, archive)
	}
	if len(site) > 0 {
		// The hashed files of an earlier build would pile up.
		if err := os.RemoveAll(filepath.Join(out, "site", "files")); err != nil {
			return err
		}
	}
	return errors.Join(writeFiles(out, append(archives, checksums(archives))), writeFiles(filepath.Join(out, "site"), site))
}

var versionPattern = regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z.+-]*$`)

func newRelease(version string) (release, error) {
	root, err := output(exec.Command("go", "list", "-m", "-f", "{{.Dir}}"))
	if err != nil {
		return release{}, err
	}
	if version == "" {
		version, err = output(exec.Command("git", "-C", root, "describe", "--tags", "--always", "--dirty"))
		if err != nil {
			return release{}, fmt.Errorf("give the version with -version, as git does not know it: %w", err)
		}
	}
	if !versionPattern.MatchString(version) {
		return release{}, fmt.Errorf("%q cannot be part of a file's name; give a version such as v1.2.0", version)
	}
	return release{root, version}, nil
}

func output(command *exec.Cmd) (string, error) {
	var complaints bytes.Buffer
	command.Stderr = &complaints
	text, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", strings.Join(command.Args, " "), err, &complaints)
	}
	return strings.TrimSpace(string(text)), nil
}

// checksums is in the format of `sha256sum -c`.
func checksums(archives []file) file {
	sums := file{name: sumsFile}
	for _, archive := range archives {
		sums.data = fmt.Appendf(sums.data, "%x  %s\n", sha256.Sum256(archive.data), archive.name)
	}
	return sums
}

func megabytes(size int) string { return fmt.Sprintf("%.2f MB", float64(size)/megabyte) }

func checkSize(what string, size, limit int) error {
	if size >= limit {
		return fmt.Errorf("%s is %s, and must be under %s", what, megabytes(size), megabytes(limit))
	}
	return nil
}
