package ui

import "lianliankan/internal/ui/kit"

// systemClipboard is nil in a browser, where a page must ask before it reads the clipboard.
func systemClipboard() kit.Clipboard { return nil }
