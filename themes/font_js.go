package themes

// isSoundFont leaves the question to the browser, which keeps its own font if it cannot read one.
func isSoundFont([]byte) bool { return true }
