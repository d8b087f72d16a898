package profile

import (
	"cmp"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/base/textfile"
	"lianliankan/levels"
)

const (
	maxSourceFiles = 256
	maxMillis      = 1000 * 60 * 60 * 1000 // a thousand hours
)

// gameFile is game.json and, with a result, a replay.
type gameFile struct {
	header
	Name       string      `json:"name"`
	Seed       uint64      `json:"seed,string"`
	Untimed    bool        `json:"untimed"`
	Unranked   bool        `json:"unranked"`
	Result     *resultFile `json:"result,omitempty"`
	Level      sourceFile  `json:"level"`
	Opening    openingFile `json:"opening"`
	Played     int64       `json:"played_ms"`
	TimeUndone int64       `json:"undone_ms"`
	Hints      int         `json:"hints_used"`
	Undos      int         `json:"undos_used"`
	Moves      moveList    `json:"moves"`
	Redo       moveList    `json:"redo,omitempty"`
}

type sourceFile struct {
	Main  string            `json:"main"`
	Files map[string]string `json:"files"`
}

type resultFile struct {
	Fingerprint string    `json:"fingerprint"`
	Won         bool      `json:"won"`
	Stars       int       `json:"stars"`
	Score       int       `json:"score"`
	Pairs       int       `json:"pairs"`
	BestCombo   int       `json:"best_combo"`
	Time        int64     `json:"time_ms"`
	Date        time.Time `json:"date"`
	Daily       bool      `json:"daily"`
}

func duration(millis int64) time.Duration { return time.Duration(millis) * time.Millisecond }

func isTime(millis int64) bool { return millis >= 0 && millis <= maxMillis }

func encodeGame(game Game, result *Result) ([]byte, error) {
	record := game.Record
	if record.Opening.Board == nil {
		return nil, foreignOpening()
	}
	file := gameFile{
		header: header{currentFormat}, Name: game.Name, Seed: game.Seed, Untimed: game.Untimed, Unranked: record.Unranked,
		Level: sourceFile{game.Source.Main, game.Source.Files}, Opening: encodeOpening(record.Opening),
		Played: record.Played.Milliseconds(), TimeUndone: int64(record.TimeUndone), Hints: record.Hints, Undos: record.Undos,
		Moves: record.Steps, Redo: record.Undone,
	}
	if r := result; r != nil {
		file.Result = &resultFile{
			Fingerprint: r.Fingerprint, Won: r.Won, Stars: r.Stars, Score: r.Score, Pairs: r.Pairs, BestCombo: r.BestCombo,
			Time: r.Time.Milliseconds(), Date: r.Date, Daily: r.Daily,
		}
	}
	return encodeJSON(file, "")
}

// decodeGame checks all that can be checked without the level's rules.
func decodeGame(name string, data []byte) (Game, *Result, error) {
	var file gameFile
	if err := decodeJSON(name, data, &file); err != nil {
		return Game{}, nil, err
	}
	opening, fault := file.Opening.decode()
	for _, cause := range []i18n.Message{file.Level.fault(), fault, file.fault()} {
		if !cause.IsZero() {
			return Game{}, nil, invalid(name, 0, cause)
		}
	}
	game := Game{
		Name: file.Name, Source: levels.Source{Main: file.Level.Main, Files: file.Level.Files}, Seed: file.Seed, Untimed: file.Untimed,
		Record: session.Record{
			Opening: opening, Steps: file.Moves, Undone: file.Redo, Played: duration(file.Played),
			TimeUndone: engine.Millis(file.TimeUndone), Hints: file.Hints, Undos: file.Undos, Unranked: file.Unranked,
		},
	}
	r := file.Result
	if r == nil {
		return game, nil, nil
	}
	return game, &Result{
		Game: game, Fingerprint: r.Fingerprint, Won: r.Won, Stars: r.Stars, Score: r.Score, Pairs: r.Pairs, BestCombo: r.BestCombo,
		Time: duration(r.Time), Date: r.Date, Daily: r.Daily,
	}, nil
}

func (f *gameFile) fault() i18n.Message {
	unless := func(sound bool, field string) string {
		if sound {
			return ""
		}
		return field
	}
	if field := cmp.Or(
		unless(isTime(f.Played), "played_ms"), unless(isTime(f.TimeUndone) && f.TimeUndone <= f.Played, "undone_ms"),
		unless(f.Hints >= 0, "hints_used"), unless(f.Undos >= 0, "undos_used"),
		unless(f.Result == nil || isTime(f.Result.Time), "result.time_ms"),
	); field != "" {
		return badValue(field)
	}
	return i18n.Message{}
}

func (f sourceFile) fault() i18n.Message {
	if _, found := f.Files[f.Main]; !found {
		return i18n.M("the file holds no level, so it is not the record of a game")
	}
	tooLarge := len(f.Files) > maxSourceFiles
	for _, text := range f.Files {
		// A file within the limit can double when it is turned into UTF-8.
		tooLarge = tooLarge || len(text) > 2*textfile.Limit
	}
	if tooLarge {
		return i18n.M("the level in this record is larger than a level can be")
	}
	return i18n.Message{}
}
