package fonts

import (
	"strings"
	"testing"
)

func TestPieces(t *testing.T) {
	for text, want := range map[string]string{
		"congratulations":     "congratulations",
		"ice cream":           "ice |cream",
		"T-shirt, well-known": "T-shirt, |well-|known",
		"-ing":                "-ing",
		"窗户；窗口":               "窗户；|窗口",
		"（美）冰淇淋":              "（美）|冰淇淋",
		"一二三四五。":              "一|二|三|四|五。",
	} {
		if got := strings.Join(Pieces(text, 4), "|"); got != want {
			t.Errorf("%s: got %s", text, got)
		}
	}
}
