package record

import (
	"testing"

	"lianliankan/levels"
)

func TestAGameThatHadAHeaderAsAPairStillOpens(t *testing.T) {
	source := levels.Source{Main: "a.yaml", Files: map[string]string{"a.yaml": "pairs: a.csv\nheader: false", "a.csv": "词语,反义词\n大,小\n多,少"}}
	level, _ := source.Load()
	deal, _ := level.Recipe.Deal(t.Context(), 1)
	play, err := Begin(Origin{}, level, deal)
	if err != nil {
		t.Fatal(err)
	}
	defer play.Close()
	game := play.Game()
	game.Source.Files["a.yaml"] = "pairs: a.csv" // as the first release kept it
	if playback, err := game.Playback(nil); err != nil || playback.Level.Words[0] != "词语" {
		t.Fatal(err)
	}
}
