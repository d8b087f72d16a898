package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/chromedp/chromedp"

	"lianliankan/tools/release/lzma"
)

func TestThePageUnpacksWhatIsPacked(t *testing.T) {
	noise := make([]byte, 70_000)
	_, _ = rand.NewChaCha8([32]byte{1}).Read(noise)
	random, echoes := rand.New(rand.NewPCG(1, 2)), []byte("start")
	for len(echoes) < 300_000 { // matches of every length and distance, and repeats of them
		from := random.IntN(len(echoes))
		echoes = append(append(echoes, echoes[from:min(from+random.IntN(1<<random.IntN(10)), len(echoes))]...), noise[random.IntN(50)])
	}
	inputs := [][]byte{{0}, []byte("abab"), noise, bytes.Repeat([]byte{0xff}, 100_000), echoes, must(os.ReadFile("site/script/typing.js"))(t)}
	site := []file{{name: "unpack.js", data: must(templates.ReadFile("site/unpack.js"))(t)}, {name: "blank.html", data: []byte("<p>")}}
	want := map[string]string{}
	for i, input := range inputs {
		for name, effort := range map[string]lzma.Effort{"quick": lzma.Quick, "best": lzma.Best} {
			site = append(site, file{name: fmt.Sprint(name, i), data: lzma.Pack(input, effort)})
			want[fmt.Sprint(name, i)] = fmt.Sprintf("%x", sha256.Sum256(input))
		}
	}
	p := newTab(t)
	p.do(chromedp.Navigate(serve(t, site...) + "blank.html"))
	for name, sum := range want {
		got := evaluate[string](p, `(async () => {
			const packed = await (await fetch("`+name+`")).arrayBuffer(), worker = new Worker("unpack.js");
			worker.postMessage({ block: new Uint8Array(packed, 8), size: new DataView(packed).getUint32(4, true) });
			const { data } = await new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
			return [...new Uint8Array(await crypto.subtle.digest("SHA-256", data))].map(b => b.toString(16).padStart(2, "0")).join("");
		})()`)
		if got != sum {
			t.Errorf("%s unpacks to other bytes", name)
		}
	}
}
