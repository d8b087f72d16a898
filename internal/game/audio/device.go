package audio

import (
	"io"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"lianliankan/internal/game/audio/synth"
)

// deviceFrames is the most that a driver takes at once, about 43 ms. Older browsers
// accept only a power of two.
const deviceFrames = 2048

// driverFrames is all that a system's driver holds. On macOS oto splits that into four
// buffers, and its authors found that fewer than 1,536 frames in each is not enough.
func driverFrames(system string) int {
	if system == "darwin" {
		return 4 * 1536
	}
	return deviceFrames
}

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
		BufferSize:      time.Duration(driverFrames(runtime.GOOS))*time.Second/synth.Rate + 1, // oto rounds down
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
