package app

// suspender is a screen with something to save when its frames stop.
type suspender interface {
	suspend(a *App)
}

// Suspend saves everything and falls silent until the next Update, which may never come:
// a browser closes a hidden page without a word.
func (a *App) Suspend() {
	for _, s := range a.screens {
		if s, saves := s.(suspender); saves {
			s.suspend(a)
		}
	}
	a.system.Sound.SetVolumes(0, 0)
	a.store.SetSettings(a.Settings)
	a.store.Flush()
}
