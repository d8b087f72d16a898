package share

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/record"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

const (
	// challengeKey starts the fragment of a link that holds a challenge.
	challengeKey = "challenge="
	// ChallengeEnding is that of a file that holds one.
	ChallengeEnding = ".challenge"

	longestChallenge = 1 << 20
)

// Challenge is a finished game for someone else to race. docs/challenges.md describes the format.
type Challenge struct {
	// Game has the level's text. Its Name is "" unless the level is a bundled one.
	Game record.Game
	// Answers is the result of the challenge that this one is sent back for, or nil. It is the sender's word.
	Answers *record.Result
}

// bundledLevel gives the level that every copy of the game has under a name, if it has these rules.
func bundledLevel(name, fingerprint string) *levels.Level {
	library := content.Open(content.Options{})
	if entry, found := library.Scan(nil).Level(name); found {
		if level, _ := library.LoadLevel(entry, nil); level != nil && level.Fingerprint() == fingerprint {
			return level
		}
	}
	return nil
}

// fields names a bundled level, unless it must hold the whole.
func (c Challenge) fields(whole bool) [][]byte {
	game, answers := c.Game, ""
	if r := c.Answers; r != nil {
		answers = fmt.Sprint(r.Won, r.Score, r.Pairs, r.Time.Milliseconds())
	}
	if bundledLevel(game.Name, game.Summary.Fingerprint) == nil {
		game.Name = "" // which may be a path on the sender's disk
	}
	fields := [][]byte{[]byte(game.Name), []byte(game.Summary.Fingerprint), []byte(answers), record.GhostOf(game, record.Friend).Pack()}
	if whole || record.IsRound(game.Source) || game.Name == "" {
		fields = append(fields, []byte(game.Source.Main))
		for _, name := range slices.Sorted(maps.Keys(game.Source.Files)) {
			fields = append(fields, []byte(name), []byte(game.Source.Files[name]))
		}
	}
	return fields
}

// Link gives a link that holds the challenge, or false if it would be too long.
func (c Challenge) Link(site string) (string, bool) {
	text, fits := pack(c.fields(false))
	link := site + "#" + challengeKey + text
	return link, fits && len(link) <= LongestLink
}

// File gives the challenge with its level, as the text of a link of any length. Its error is a diag.Problem.
func (c Challenge) File(site string) ([]byte, error) {
	text, fits := pack(c.fields(true))
	if !fits || len(text) > longestChallenge {
		return nil, diag.New("", 0, i18n.M("the level is too large for a challenge"), i18n.M("share the level itself"))
	}
	return []byte(site + "#" + challengeKey + text + "\n"), nil
}

// challengeName allows for what a browser or a messenger adds to the name of a file whose kind it does not know.
var challengeName = regexp.MustCompile(`(?i)\` + ChallengeEnding + `(\.txt|\.\d+| ?\(\d+\))*$`)

// IsChallengeFile goes by a file's name.
func IsChallengeFile(path string) bool { return challengeName.MatchString(path) }

// ReadChallenge gives what ChallengeIn finds in a file. Its error is a diag.Problem.
func ReadChallenge(file files.Path) (string, error) {
	message, err := file.ReadText()
	if err != nil {
		return "", err
	}
	text, _ := ChallengeIn(message) // none is a damaged one
	return text, nil
}

func damagedChallenge() error {
	return diag.New("", 0, i18n.M("the challenge is cut short or damaged"), i18n.M("copy the whole link, or ask for the challenge as a file"))
}

// OpenChallenge reads what ChallengeIn finds, and verifies it by playing each move. It gives
// the result that the moves come to. Its error is a diag.Problem, or comes from the context.
func OpenChallenge(ctx context.Context, text string) (Challenge, record.Result, error) {
	c, err := decodeChallenge(text)
	if err != nil {
		return Challenge{}, record.Result{}, err
	}
	playback, err := c.Game.Playback(nil)
	if err != nil {
		return Challenge{}, record.Result{}, err
	}
	c.Game.Summary.Title = playback.Level.Name
	if playback.Level.Fingerprint() != c.Game.Summary.Fingerprint {
		return Challenge{}, record.Result{}, otherVersion()
	}
	result, err := playback.PlayOut(ctx)
	if c.Answers != nil {
		c.Answers.ForScore = result.ForScore
	}
	return c, result, err
}

func otherVersion() error {
	return diag.New("", 0, i18n.M("this version of the game does not have the challenge's level"), i18n.M("update the game, or ask for the challenge as a file"))
}

func decodeChallenge(text string) (Challenge, error) {
	const always = 4 // fields, before the level's
	tooLarge := diag.New("", 0, i18n.M("the challenge is larger than one may be"), i18n.M("ask for another"))
	fields, err := unpack(text, longestChallenge, damagedChallenge(), tooLarge)
	if err != nil {
		return Challenge{}, err
	}
	if len(fields) < always || len(fields) > always && len(fields)%2 == 0 {
		return Challenge{}, damagedChallenge()
	}
	name, fingerprint, source := string(fields[0]), string(fields[1]), levels.Source{Files: map[string]string{}}
	bundled := bundledLevel(name, fingerprint)
	if own := fields[always:]; len(own) > 0 {
		source.Main = string(own[0])
		for i := 1; i < len(own); i += 2 {
			source.Files[string(own[i])] = string(own[i+1])
		}
	}
	switch {
	case bundled == nil && len(fields) == always:
		return Challenge{}, otherVersion()
	case bundled == nil:
		name = ""
	case !record.IsRound(source):
		source = bundled.Source // a copy could ask less for its stars, and have the same fingerprint
	}
	ghost, err := record.UnpackGhost(fields[3])
	if err != nil {
		return Challenge{}, err
	}
	c := Challenge{Game: ghost.In(record.Game{Origin: record.Origin{Name: name}, Source: source, Summary: record.Summary{Fingerprint: fingerprint}})}
	if _, found := source.Files[source.Main]; !found {
		return Challenge{}, damagedChallenge()
	}
	if len(fields[2]) > 0 {
		var millis uint32
		c.Answers = &record.Result{}
		if _, err := fmt.Sscan(string(fields[2]), &c.Answers.Won, &c.Answers.Score, &c.Answers.Pairs, &millis); err != nil {
			return Challenge{}, damagedChallenge()
		}
		c.Answers.Time = time.Duration(millis) * time.Millisecond
	}
	return c, nil
}
