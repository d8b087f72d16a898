package guide

import "lianliankan/internal/browser"

func readScreenshot(file string) ([]byte, error) {
	data, err := browser.Await(browser.Page.Call("fetchScreenshot", file))
	if err != nil {
		return nil, err
	}
	return browser.Bytes(data), nil
}
