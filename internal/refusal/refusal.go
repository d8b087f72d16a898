// Package refusal words the engine's refusals for people.
package refusal

import (
	"lianliankan/engine"
	"lianliankan/internal/i18n"
)

// Explain says why a move is not allowed.
func Explain(refusal engine.Refusal) i18n.Message {
	switch refusal {
	case engine.GameOver:
		return i18n.M("the game has already ended")
	case engine.NoTile:
		return i18n.M("there is no tile at one of its ends")
	case engine.SameTile:
		return i18n.M("both of its ends are the same tile")
	case engine.Locked:
		return i18n.M("the rules do not let one of its tiles be picked")
	case engine.Mismatch:
		return i18n.M("its tiles do not match")
	case engine.Blocked:
		return i18n.M("no line joins its tiles")
	case engine.NoSuchAction:
		return i18n.M("the level has no such action")
	case engine.Unavailable:
		return i18n.M("that action is used up, or not ready")
	case engine.WrongTarget:
		return i18n.M("the action cannot take those cells")
	case engine.TooFew:
		return i18n.M("this level's tiles go in sets of more than two")
	case engine.Unshuffled:
		return i18n.M("a script has asked for a shuffle, which comes first")
	}
	return i18n.M("it does not rearrange the tiles that are there")
}
