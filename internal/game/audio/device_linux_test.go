package audio

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/ebitengine/purego"
)

// A process gets one sound device, so each of these tests runs again in a child, which
// has no sound server and only the ALSA devices of the given configuration.
func child(t *testing.T, alsaConfig string) *exec.Cmd {
	folder := t.TempDir()
	config := filepath.Join(folder, "alsa.conf")
	if err := os.WriteFile(config, []byte(alsaConfig), 0o644); err != nil {
		t.Fatal(err)
	}

	command := exec.CommandContext(t.Context(), os.Args[0], "-test.timeout=1m", "-test.run=^"+t.Name()+"$")
	command.Env = []string{"AUDIO_CHILD=1", "HOME=" + folder, "ALSA_CONFIG_PATH=" + config, "PULSE_SERVER=unix:" + filepath.Join(folder, "none")}
	return command
}

func isChild() bool { return os.Getenv("AUDIO_CHILD") != "" }

func TestNoDeviceIsSilentAndPrintsNothing(t *testing.T) {
	if isChild() {
		player := newPlayer()
		player.connect(openDevice)
		player.Play(Win, 0)
		if player.device.Load() != nil {
			t.Error("a device was found")
		}
		return
	}
	output, err := child(t, "").CombinedOutput()
	if err != nil || bytes.Contains(output, []byte("ALSA")) {
		t.Errorf("%v: %s", err, output)
	}
}

func TestSoundReachesADevice(t *testing.T) {
	if isChild() {
		defer Open().SetVolumes(0, 0)
		time.Sleep(time.Minute) // until the parent has heard enough
		return
	}
	if _, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY); err != nil {
		t.Skip("ALSA is not installed")
	}
	path := filepath.Join(t.TempDir(), "speaker")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	pipe, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer pipe.Close()
	command := child(t, fmt.Sprintf("pcm.default { type file; format raw; file %q; slave.pcm { type null } }", path))
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() }) // the test's context has ended it by then
	_ = pipe.SetReadDeadline(time.Now().Add(30 * time.Second))
	for {
		raw := make([]byte, 4800*frameBytes)
		if _, err := io.ReadFull(pipe, raw); err != nil {
			t.Fatalf("no music was heard: %v", err)
		}
		if (&speaker{mix: bytes.NewReader(raw)}).listen(0.1).peak() > 0.01 {
			return
		}
	}
}
