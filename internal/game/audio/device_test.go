package audio

import "testing"

func TestAMacGetsTheBuffersThatItsDriverAdvises(t *testing.T) {
	const queued, advisedBytes = 4, 12288
	if each := driverFrames("darwin") * frameBytes / queued; each != advisedBytes || each > deviceFrames*frameBytes {
		t.Errorf("each buffer has %d bytes", each)
	}
}
