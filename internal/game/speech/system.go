//go:build !js

package speech

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
)

var speaking struct {
	sync.Mutex
	stop context.CancelFunc
}

func say(text, language string, volume float64) {
	ctx, stop := context.WithCancel(context.Background())
	speaking.Lock()
	defer speaking.Unlock()
	if speaking.stop != nil {
		speaking.stop()
	}
	speaking.stop = stop
	go func() {
		defer stop()
		// The text goes to standard input, where it cannot be taken for a flag.
		if program, input := speaker(runtime.GOOS, text, language, volume); program != nil {
			command := exec.CommandContext(ctx, program[0], program[1:]...)
			command.Stdin = strings.NewReader(input)
			hideWindow(command)
			_ = command.Run() // with no voice, the game is only silent
		}
	}()
}

// windowsScript takes the language, the volume and the text on three lines.
const windowsScript = `Add-Type -AssemblyName System.Speech;` +
	`$in = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); $tag = $in.ReadLine();` +
	`$s = New-Object Speech.Synthesis.SpeechSynthesizer; $s.Volume = [int]$in.ReadLine();` +
	`$all = $s.GetInstalledVoices() | Where-Object Enabled | ForEach-Object VoiceInfo;` +
	`$v = @($all | Where-Object { $_.Culture.Name -eq $tag }) + @($all | Where-Object { $_.Culture.TwoLetterISOLanguageName -eq $tag.Split('-')[0] });` +
	`if ($v) { $s.SelectVoice($v[0].Name); $s.Speak($in.ReadLine()) }`

// speaker gives the program that speaks on a system, with its arguments, and its input.
func speaker(system, text, language string, volume float64) (program []string, input string) {
	percent := strconv.Itoa(int(100 * volume))
	switch system {
	case "windows":
		return []string{"powershell.exe", "-NoProfile", "-NonInteractive", "-Command", windowsScript}, language + "\n" + percent + "\n" + text + "\n"
	case "darwin":
		if voice := bestMacVoice(macVoices(), language); voice != "" {
			return []string{"say", "-v", voice}, fmt.Sprintf("[[volm %.2f]] %s", volume, text)
		}
		return nil, ""
	}
	if _, err := exec.LookPath("espeak-ng"); err == nil {
		return []string{"espeak-ng", "--stdin", "-b", "1", "-a", percent, "-v", strings.ToLower(language)}, text
	}
	return []string{"spd-say", "--pipe-mode", "--wait", "--language", language, "--volume", strconv.Itoa(int(100*volume) - 100)}, strings.TrimLeft(text, "!") + "\n"
}

var macVoices = sync.OnceValue(func() string {
	listing, _ := exec.Command("say", "-v", "?").Output() // with no listing, there is no voice
	return string(listing)
})

var macVoice = regexp.MustCompile(`(?m)^(.+?)\s+([a-z]{2,3}[_-]\w+)\s+#`)

// bestMacVoice passes over the joke voices, which come first in the listing.
func bestMacVoice(listing, language string) (best string) {
	const plainVoices = "Samantha Daniel Karen Tingting Ting-Ting Meijia Kyoko Yuna Thomas Anna Mónica Alice Milena Luciana"
	bestWorth := 0
	for _, match := range macVoice.FindAllStringSubmatch(listing, -1) {
		worth := 2 * suits(match[2], language)
		if name, _, _ := strings.Cut(match[1], " "); worth > 0 && strings.Contains(plainVoices, name) {
			worth++
		}
		if worth > bestWorth {
			best, bestWorth = match[1], worth
		}
	}
	return best
}
