package audio

import "github.com/ebitengine/purego"

// quietDriver stops ALSA from printing its complaints on a machine with no sound card.
func quietDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	// Any C function that ignores its arguments and changes nothing serves as the handler.
	if harmless, err := purego.Dlsym(alsa, "snd_asoundlib_version"); err == nil {
		purego.SyscallN(setHandler, harmless)
	}
}
