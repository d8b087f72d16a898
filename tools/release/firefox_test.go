package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/app"
	"lianliankan/internal/game/ui/kit"
)

// firefox is a Firefox of the test's own, driven by its Marionette protocol on loopback.
type firefox struct {
	*testing.T
	connection net.Conn
	answers    *bufio.Reader
}

// Port 0 has it choose a free one. With no DNS, it reaches nothing but the test's site.
const firefoxSettings = `user_pref("marionette.port", 0); user_pref("network.dns.disabled", true); user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false); user_pref("webgl.force-enabled", true); user_pref("intl.accept_languages", "en");
user_pref("focusmanager.testmode", true);`

func startFirefox(t *testing.T) *firefox {
	program, err := exec.LookPath("firefox-esr")
	if err != nil {
		program, err = exec.LookPath("firefox")
	}
	if err != nil || os.Getenv("DISPLAY") == "" {
		missing(t, "no Firefox, or no X display for its WebGL: install it, and run under xvfb-run")
	}
	profile := t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o644); err != nil {
		t.Fatal(err)
	}
	command := exec.Command(program, "--marionette", "--no-remote", "--profile", profile, "--width", "1000", "--height", "700")
	command.Env = append(os.Environ(), "HOME="+t.TempDir())
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	f := &firefox{T: t}
	t.Cleanup(func() {
		if f.connection == nil || f.send("Marionette:Quit", struct{}{}) != nil {
			_ = command.Process.Kill()
		}
		_ = command.Wait()
	})
	f.until("Firefox to listen", func() bool {
		if port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort")); len(port) > 0 {
			f.connection, _ = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return f.connection != nil
	})
	f.answers = bufio.NewReader(f.connection)
	f.receive() // its greeting
	f.call("WebDriver:NewSession", struct{}{})
	return f
}

func (f *firefox) send(name string, parameters any) error {
	message := must(json.Marshal([]any{0, 1, name, parameters}))(f.T)
	_, err := fmt.Fprintf(f.connection, "%d:%s", len(message), message)
	return err
}

func (f *firefox) receive() []byte {
	var length int
	_ = f.connection.SetReadDeadline(time.Now().Add(patience))
	must(fmt.Fscanf(f.answers, "%d:", &length))(f.T)
	return must(io.ReadAll(io.LimitReader(f.answers, int64(length))))(f.T)
}

func (f *firefox) call(name string, parameters any) json.RawMessage {
	f.Helper()
	var answer [4]json.RawMessage
	if err := f.send(name, parameters); err != nil {
		f.Fatal(err)
	}
	if err := json.Unmarshal(f.receive(), &answer); err != nil || string(answer[2]) != "null" {
		f.Fatalf("%s: %s %v", name, answer[2], err)
	}
	return answer[3]
}

func (f *firefox) evaluate(expression string) string {
	f.Helper()
	var result struct{ Value string }
	if err := json.Unmarshal(f.call("WebDriver:ExecuteScript", map[string]any{"script": "return " + expression, "args": []string{}}), &result); err != nil {
		f.Fatal(err)
	}
	return result.Value
}

func (f *firefox) until(what string, done func() bool) {
	f.Helper()
	for began := time.Now(); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > patience && f.connection == nil {
			f.Fatalf("waited in vain for %s", what)
		} else if time.Since(began) > patience {
			f.Fatalf("waited in vain for %s; the page says %q, and the game %v", what, f.evaluate("document.body.innerText"), f.screen().Texts)
		}
	}
}

func (f *firefox) screen() (shown app.Description) {
	if err := json.Unmarshal([]byte(f.evaluate(`window.lianliankan?.describe?.() ?? "{}"`)), &shown); err != nil {
		f.Fatal(err)
	}
	return shown
}

func (f *firefox) see(text string) {
	f.Helper()
	f.until(text, func() bool {
		return slices.ContainsFunc(f.screen().Texts, func(shown app.ShownText) bool { return strings.Contains(shown.Text, text) })
	})
}

func (f *firefox) act(device string, actions ...map[string]any) {
	f.call("WebDriver:PerformActions", map[string]any{"actions": []any{map[string]any{"type": device, "id": device, "actions": actions}}})
	f.evaluate(`new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(""))))`)
}

func (f *firefox) click(at kit.Vec) {
	f.act("pointer", map[string]any{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)}, map[string]any{"type": "pointerDown", "button": 0}, map[string]any{"type": "pointerUp", "button": 0})
}

func (f *firefox) use(id string) {
	f.Helper()
	f.until(id, func() bool { return f.screen().Widgets[id] != kit.Vec{} })
	f.click(f.screen().Widgets[id])
}

// write types a text, in which WebDriver's code for Ctrl holds that for the rest.
func (f *firefox) write(text string) {
	const control = "\ue009"
	var actions []map[string]any
	for _, r := range text {
		if actions = append(actions, map[string]any{"type": "keyDown", "value": string(r)}); string(r) != control {
			actions = append(actions, map[string]any{"type": "keyUp", "value": string(r)})
		}
	}
	f.act("key", actions...)
	f.call("WebDriver:ReleaseActions", struct{}{})
}

// match resumes the game as often as it must: a busy machine's stalls pause it, and so does a reload.
func (f *firefox) match(pair engine.Pair, tiles int) {
	f.Helper()
	f.until("the match", func() bool {
		shown := f.screen()
		if resume, paused := shown.Widgets["resume"]; paused {
			f.click(resume)
		}
		for _, tile := range shown.Tiles {
			if len(shown.Tiles) == tiles && (tile.Cell == pair.A || tile.Cell == pair.B) {
				f.click(tile.At)
			}
		}
		return len(shown.Tiles) == tiles-2 && tiles > 2 || slices.ContainsFunc(shown.Texts, func(text app.ShownText) bool { return text.Text == "Cleared!" })
	})
}

func TestTheMainPathInFirefox(t *testing.T) {
	f := startFirefox(t)
	site, library := siteWithPack(t)
	board, line := dealtHere(t, library, "small", 5)
	open := func(query string) { f.call("WebDriver:Navigate", map[string]string{"url": site + query}) }
	open("?pack=words.zip&level=small&seed=5")
	for i, pair := range line {
		f.match(pair, board.Count()-2*i)
		if i == 0 {
			f.call("WebDriver:Refresh", struct{}{})
		}
	}

	open("")
	f.use("editor")
	f.use("key/name")
	f.write("Castle\ue009s")
	f.see("Saved as castle.yaml")
	f.evaluate(`navigator.serviceWorker.ready.then(() => "")`)
	open("?lang=zh")
	f.use("things")
	f.see("Castle")
}
