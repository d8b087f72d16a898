package content

import (
	"cmp"
	"io/fs"
	"strings"
	"sync"

	"lianliankan/internal/browser"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/themes"
)

// themeFiles has the bundled themes. All but the default are fetched from the site at the first look into them.
var themeFiles = &siteThemes{fetched: map[string]fs.FS{}}

type siteThemes struct {
	mutex   sync.Mutex
	fetched map[string]fs.FS
}

func (s *siteThemes) Open(name string) (fs.File, error) {
	theme, inner, _ := strings.Cut(name, "/")
	switch fetched, err := s.fetch(theme); {
	case err != nil:
		return nil, err
	case fetched != nil:
		return fetched.Open(cmp.Or(inner, "."))
	}
	return themes.Bundled.Open(name)
}

// fetch gives nil for a name that the site has no theme for. A failure is tried again the next time.
func (s *siteThemes) fetch(theme string) (fs.FS, error) {
	if !browser.Page.Call("hasTheme", theme).Bool() {
		return nil, nil
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.fetched[theme] == nil {
		data, err := browser.Await(browser.Page.Call("fetchTheme", theme))
		if err == nil {
			s.fetched[theme], err = unzip(theme, browser.Bytes(data))
		}
		if err != nil {
			return nil, diag.New("", 0, i18n.M("the theme %s could not be downloaded", diag.Quote(theme)), i18n.M("check the connection, and reload the page"))
		}
	}
	return s.fetched[theme], nil
}

func fetchTheme(name string) error {
	_, err := themeFiles.fetch(name)
	return err
}
