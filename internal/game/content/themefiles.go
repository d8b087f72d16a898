//go:build !js

package content

import "lianliankan/themes"

var themeFiles = themes.Bundled

// fetchTheme has nothing to do where every bundled theme is in the program.
func fetchTheme(string) error { return nil }
