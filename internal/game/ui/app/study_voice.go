package app

import (
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/wordlist"
	"lianliankan/levels"
)

// wordVoice speaks a level's words, from their sound files or else in the system's voice.
type wordVoice struct {
	folder    files.Path
	languages [2]string
	silent    bool
}

func newWordVoice(level *levels.Level) wordVoice {
	lesson := level.Lesson
	return wordVoice{level.Folder().Traced(nil), [2]string{lesson.Language(0), lesson.Language(1)}, lesson.Voices[0] == wordlist.NoVoice}
}

func (v wordVoice) say(a *App, pair wordlist.Pair, side int) {
	if a.Settings.Muted || a.Settings.Effects == 0 {
		return
	}
	if file, found := wordlist.SoundOf(v.folder, pair); found && side == pair.WordSide() && !v.silent {
		if err := a.playFile(file); err != nil {
			a.tellProblems(diag.List{diag.From(file.String(), err)})
		}
		return
	}
	if a.system.Speak != nil && !wordlist.IsPicture(pair.Words[side]) {
		a.system.Speak(pair.Words[side], v.languages[side], a.Settings.Effects)
	}
}

func (a *App) playFile(file files.Path) error {
	data, err := file.Read(wordlist.Limit)
	if err != nil {
		return err
	}
	clip, err := audio.Decode(file.String(), data)
	if err == nil {
		a.system.Sound.PlayClip(clip)
	}
	return err
}
