package main

import "runtime/debug"

// release is set by the linker in a release build: -ldflags "-X main.release=1.0.0".
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, found := debug.ReadBuildInfo(); found && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}

// programName is what the user types to run this build.
func programName() string {
	if release != "" {
		return "lianliankan"
	}
	return "game"
}
