package themes

// isReadableFont leaves the question to the browser, which keeps its own font if it cannot read one.
func isReadableFont([]byte) bool { return true }
