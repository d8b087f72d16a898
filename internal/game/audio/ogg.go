package audio

import (
	"errors"
	"math"

	"lianliankan/internal/game/audio/vorbis"
	"lianliankan/internal/i18n"
)

func decodeOgg(data []byte) (*Clip, *refusal) {
	stream, err := vorbis.Parse(data)
	switch {
	case errors.Is(err, vorbis.ErrTruncated):
		return nil, truncated()
	case errors.Is(err, vorbis.ErrOpus):
		return nil, unsupported("Opus")
	case errors.Is(err, vorbis.ErrNotVorbis):
		return nil, toConvert(i18n.M("the Ogg file holds no Vorbis sound"))
	case errors.Is(err, vorbis.ErrChannels):
		return nil, tooManyChannels()
	case errors.Is(err, vorbis.ErrFloor0):
		return nil, toConvert(i18n.M("the Ogg file comes from a very old encoder (Vorbis floor 0)"))
	case errors.Is(err, vorbis.ErrChained):
		return nil, toConvert(i18n.M("the Ogg file is several sounds joined end to end"))
	case err != nil:
		return nil, damaged()
	}
	return &Clip{
		rate: stream.Rate, channels: stream.Channels, frames: int(min(stream.Frames, math.MaxInt32)),
		open: func() sampleReader { return stream.NewDecoder().Next },
	}, nil
}
