//go:build !linux

package ui

// watchExposure has nothing to do where the system keeps a window's pixels.
func watchExposure(func()) {}
