package audio

import (
	"io"
	"time"

	"github.com/ebitengine/oto/v3"

	"lianliankan/internal/audio/synth"
)

// deviceFrames is the most that a driver takes at once, about 43 ms. Older browsers
// accept only a power of two.
const deviceFrames = 2048

// device is a sound device that is playing a stream.
type device struct{ stream *oto.Player }

// openDevice waits until the device plays the mix, which in a browser is after the
// first tap. It gives nil if there is no device. Ebitengine's audio package would end
// the game instead.
func openDevice(mix io.Reader) *device {
	quietDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      synth.Rate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      deviceFrames*time.Second/synth.Rate + 1, // oto rounds down
		ApplicationName: "Lianliankan",
	})
	if err != nil {
		return nil
	}
	<-ready
	if context.Err() != nil {
		return nil
	}
	stream := context.NewPlayer(mix)
	// Any less leaves gaps; oto's default would make every effect half a second late.
	stream.SetBufferSize((deviceFrames + blockFrames) * frameBytes)
	stream.Play()
	return &device{stream}
}
