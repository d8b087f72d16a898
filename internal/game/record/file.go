package record

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/jsonfile"
	"lianliankan/internal/textfile"
	"lianliankan/levels"
)

const (
	maxSourceFiles = 256
	maxMillis      = 1000 * 60 * 60 * 1000 // a thousand hours
)

// gameFile is a saved game and, with a result, a replay.
type gameFile struct {
	jsonfile.Header
	ID       string       `json:"id,omitempty"`
	Revision string       `json:"revision,omitempty"`
	Saved    time.Time    `json:"saved,omitzero"`
	Name     string       `json:"name"`
	Seed     uint64       `json:"seed,string"`
	Untimed  bool         `json:"untimed"`
	Day      string       `json:"day,omitempty"`
	Ghost    string       `json:"ghost,omitempty"`
	Summary  *summaryFile `json:"summary,omitempty"`
	Result   *resultFile  `json:"result,omitempty"`
	Level    sourceFile   `json:"level,omitzero"`
	playFile
	Checksum string        `json:"checksum,omitempty"`
	Shelved  []shelvedFile `json:"shelved,omitempty"`
	Match    *matchFile    `json:"match,omitempty"`
}

// playFile is a session's record.
type playFile struct {
	Unranked   bool        `json:"unranked"`
	Paused     bool        `json:"paused,omitempty"`
	Hinted     bool        `json:"hinted,omitempty"`
	Opening    openingFile `json:"opening"`
	Played     int64       `json:"played_ms"`
	TimeUndone int64       `json:"undone_ms"`
	Hints      int         `json:"hints_used"`
	Undos      int         `json:"undos_used"`
	Moves      moveList    `json:"moves"`
	Redo       moveList    `json:"redo,omitempty"`
}

type shelvedFile struct {
	Fingerprint string `json:"fingerprint"`
	playFile
}

type sourceFile struct {
	Main  string            `json:"main"`
	Files map[string]string `json:"files"`
}

type summaryFile struct {
	Title       map[string]string `json:"title"`
	Fingerprint string            `json:"fingerprint"`
	Pairs       int               `json:"pairs"`
	Tiles       int               `json:"tiles"`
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

// Encode writes a saved game or, with a result, a replay.
func Encode(game Game, result *Result) ([]byte, error) {
	if game.Record.Opening.Board == nil {
		return nil, foreignOpening()
	}
	return jsonfile.Encode(encodeGame(game, result), "")
}

func encodeGame(game Game, result *Result) gameFile {
	summary := game.Summary
	file := gameFile{
		Header: jsonfile.Header{Format: jsonfile.Format}, ID: game.ID, Revision: game.Revision, Saved: game.Saved,
		Name: game.Name, Seed: game.Seed, Untimed: game.Untimed, Day: game.Day, Ghost: game.Ghost,
		Summary: &summaryFile{summary.Title.ByLanguage(), summary.Fingerprint, summary.Pairs, summary.Tiles},
		Level:   sourceFile{game.Source.Main, game.Source.Files}, playFile: encodePlay(game.Record),
	}
	if r := result; r != nil {
		file.Result = &resultFile{
			Fingerprint: r.Fingerprint, Won: r.Won, Stars: r.Stars, Score: r.Score, Pairs: r.Pairs, BestCombo: r.BestCombo,
			Time: r.Time.Milliseconds(), Date: r.Date, Daily: game.Day != "",
		}
		return file
	}
	if game.Match != nil {
		file.Match = encodeMatch(game)
	}
	file.Checksum = file.checksum()
	for _, version := range game.Shelved {
		file.Shelved = append(file.Shelved, shelvedFile{version.Fingerprint, encodePlay(version.Record)})
	}
	return file
}

func encodePlay(record session.Record) playFile {
	return playFile{
		Unranked: record.Unranked, Paused: record.Paused, Hinted: record.Hinted, Opening: encodeOpening(record.Opening),
		Played: record.Played.Milliseconds(), TimeUndone: int64(record.TimeUndone), Hints: record.Hints, Undos: record.Undos,
		Moves: record.Steps, Redo: record.Undone,
	}
}

// checksum catches the wrong digit that leaves a move legal. It does not depend on the file's spacing.
func (f gameFile) checksum() string {
	data, _ := json.Marshal(f.playFile) // what cannot be encoded is refused when the file is
	if f.Match != nil {
		second, _ := json.Marshal(f.Match.Second)
		data = fmt.Append(append(data, second...), f.Match.Rounds)
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data))
}

// Read reads a replay or a saved game from anyone, as Decode does.
func Read(path files.Path) (Game, *Result, error) {
	data, err := path.Read(jsonfile.Limit)
	if err != nil {
		return Game{}, nil, err
	}
	return Decode(path.String(), data)
}

// Decode checks all that can be checked without the level's rules. The result is what the file
// claims, and nil for a game in progress. The error is a diag.Problem.
func Decode(name string, data []byte) (Game, *Result, error) {
	var file gameFile
	if err := jsonfile.Decode(name, data, &file); err != nil {
		return Game{}, nil, err
	}
	game, fault := file.game()
	if !fault.IsZero() {
		return Game{}, nil, jsonfile.Invalid(name, 0, fault)
	}
	return game, file.Result.result(), nil
}

func (r *resultFile) result() *Result {
	if r == nil {
		return nil
	}
	return &Result{
		Fingerprint: r.Fingerprint, Won: r.Won, Stars: r.Stars, Score: r.Score, Pairs: r.Pairs, BestCombo: r.BestCombo,
		Time: duration(r.Time), Date: r.Date,
	}
}

// game gives the game, or what is wrong with it.
func (f gameFile) game() (Game, i18n.Message) {
	record, fault := f.record()
	_, badDay := time.Parse(time.DateOnly, f.Day)
	for _, cause := range []i18n.Message{f.Level.fault(), fault, firstBadValue(
		unless(f.ID == "" || IsID(f.ID), "id"), unless(f.Day == "" || badDay == nil, "day"),
		unless(f.Result == nil || isTime(f.Result.Time), "result.time_ms"), unless(len(f.Shelved) <= mostShelved, "shelved"),
	)} {
		if !cause.IsZero() {
			return Game{}, cause
		}
	}
	game := Game{
		Origin: Origin{ID: f.ID, Name: f.Name, Seed: f.Seed, Untimed: f.Untimed, Day: f.Day, Ghost: f.Ghost}, Revision: f.Revision, Saved: f.Saved,
		Source: levels.Source{Main: f.Level.Main, Files: f.Level.Files}, Record: record, altered: f.Checksum != "" && f.Checksum != f.checksum(),
	}
	if game.ID == "" {
		// The first release wrote none. Every window must arrive at the same.
		game.ID = fmt.Sprintf("%08x-%x", crc32.ChecksumIEEE([]byte(f.Name)), f.Seed)
	}
	if s := f.Summary; s != nil {
		game.Summary = Summary{Title: i18n.Variants(s.Title), Fingerprint: s.Fingerprint, Pairs: s.Pairs, Tiles: s.Tiles}
	}
	for _, version := range f.Shelved {
		record, fault = version.record()
		if !fault.IsZero() {
			return Game{}, fault
		}
		game.Shelved = append(game.Shelved, Shelved{version.Fingerprint, record})
	}
	if f.Match != nil {
		game.Match, fault = f.Match.match(f.Level)
	}
	return game, fault
}

// record gives the session's record, or what is wrong with it.
func (f playFile) record() (session.Record, i18n.Message) {
	opening, fault := f.Opening.decode()
	if fault.IsZero() {
		fault = firstBadValue(
			unless(isTime(f.Played), "played_ms"), unless(isTime(f.TimeUndone) && f.TimeUndone <= f.Played, "undone_ms"),
			unless(f.Hints >= 0, "hints_used"), unless(f.Undos >= 0, "undos_used"))
	}
	return session.Record{
		Opening: opening, Steps: f.Moves, Undone: f.Redo, Played: duration(f.Played), TimeUndone: engine.Millis(f.TimeUndone),
		Hints: f.Hints, Undos: f.Undos, Unranked: f.Unranked, Hinted: f.Hinted, Paused: f.Paused,
	}, fault
}

func unless(sound bool, field string) string {
	if sound {
		return ""
	}
	return field
}

func firstBadValue(fields ...string) i18n.Message {
	if field := cmp.Or(fields...); field != "" {
		return jsonfile.BadValue(field)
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
