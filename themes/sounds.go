package themes

import (
	"bytes"
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

const mostSoundBytes = 32 << 20

func isSoundFile(p files.Path) bool {
	return slices.Contains([]string{".wav", ".ogg", ".oga", ".mp3", ".m4a", ".flac", ".aac", ".aif", ".aiff", ".mid", ".wma", ".opus"}, p.Ext())
}

// takeSound uses a file for the sound that it is named after, if it can.
func (l *loader) takeSound(p files.Path) bool {
	name := yamlfile.Word(p.Stem())
	if !slices.Contains(SoundNames, name) {
		l.problems.Warn(p.String(), 0, i18n.M("no sound is called %s", diag.Quote(name)), diag.Suggest(name, SoundNames))
		return false
	}
	return l.theme.sounds[name].Data == nil && !l.leaveOut(p, l.useSound(name, p))
}

func (l *loader) readSound(name string, n *yamlfile.Node) {
	if p, found := l.namedFile(n); found {
		l.failed(p, l.useSound(name, p))
	}
}

// useSound knows a sound by its first bytes; the player finds any damage further in. Its error is a diag.Problem.
func (l *loader) useSound(name string, p files.Path) error {
	data, err := p.Read(mostSoundBytes)
	if err != nil {
		return err
	}
	isWAV := len(data) > 12 && string(data[8:12]) == "WAVE"
	isMP3 := bytes.HasPrefix(data, []byte("ID3")) || len(data) > 4 && data[0] == 0xff && data[1]&0xe6 == 0xe2
	if !isWAV && !isMP3 && !bytes.HasPrefix(data, []byte("OggS")) {
		return diag.New(p.String(), 0, i18n.M("this sound is not WAV, Ogg or MP3"), i18n.M("convert it to one of those"))
	}
	l.theme.sounds[name] = Sound{File: p.String(), Data: data}
	return nil
}
