package audio

import (
	"lianliankan/internal/diag"
	"lianliankan/themes"
)

// ClipsOf gives a theme's own sounds, for Player.Replace, and the problems of those that cannot be played.
func ClipsOf(theme *themes.Theme) (map[Effect]*Clip, diag.List) {
	clips := map[Effect]*Clip{}
	var problems diag.List
	for _, effect := range Effects() {
		sound, replaced := theme.Sound(string(effect))
		if !replaced {
			continue
		}
		if clip, err := Decode(sound.File, sound.Data); err != nil {
			problems.Add(diag.From(sound.File, err))
		} else {
			clips[effect] = clip
		}
	}
	return clips, problems
}
