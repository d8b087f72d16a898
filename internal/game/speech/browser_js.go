package speech

import "syscall/js"

var synthesis = js.Global().Get("speechSynthesis")

// A browser lists its voices some time after it is first asked.
func init() {
	if synthesis.Truthy() {
		synthesis.Call("getVoices")
	}
}

func say(text, language string, volume float64) {
	if !synthesis.Truthy() {
		return
	}
	voices, best, bestWorth := synthesis.Call("getVoices"), js.Null(), 0
	for i := range voices.Length() {
		voice := voices.Index(i)
		worth := 4 * suits(voice.Get("lang").String(), language)
		if worth > 0 && voice.Get("default").Truthy() {
			worth += 2
		}
		if worth > 0 && voice.Get("localService").Truthy() {
			worth++
		}
		if worth > bestWorth {
			best, bestWorth = voice, worth
		}
	}
	// Some phones list no voices, and still speak.
	if bestWorth == 0 && voices.Length() > 0 {
		return
	}
	utterance := js.Global().Get("SpeechSynthesisUtterance").New(text)
	if bestWorth > 0 {
		utterance.Set("voice", best)
		language = best.Get("lang").String()
	}
	utterance.Set("lang", language)
	utterance.Set("volume", volume)
	synthesis.Call("cancel")
	synthesis.Call("speak", utterance)
}
