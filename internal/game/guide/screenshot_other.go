//go:build !js

package guide

import "lianliankan/docs"

func readScreenshot(file string) ([]byte, error) { return docs.Screenshots.ReadFile(file) }
