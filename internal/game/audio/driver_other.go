//go:build !linux

package audio

// quietDriver has nothing to do: only ALSA prints.
func quietDriver() {}
