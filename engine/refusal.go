package engine

// Refusal is the error for a move that the rules do not allow.
type Refusal uint8

// The refusals.
const (
	GameOver Refusal = iota + 1
	NoTile
	SameTile
	Locked   // a script forbids picking one of the tiles
	Mismatch // the tiles do not go together
	Blocked  // they do, but no line joins them
	Malformed
	NoSuchAction
	Unavailable // the action is used up, or its script says that it is not ready
	WrongTarget
	TooFew     // a pair, where tiles go in larger sets
	Unshuffled // a shuffle is due first
)

func (r Refusal) Error() string {
	return [...]string{
		GameOver: "the game is over", NoTile: "there is no tile there", SameTile: "both ends are the same tile",
		Locked: "a tile cannot be picked", Mismatch: "the tiles do not match", Blocked: "no line joins the tiles",
		Malformed: "the move is malformed", NoSuchAction: "there is no such action", Unavailable: "the action cannot be used now",
		WrongTarget: "the action cannot take those cells", TooFew: "a match takes more than two tiles", Unshuffled: "a shuffle comes first",
	}[r]
}

func refusalOr(err error, refusal Refusal) error {
	if err != nil {
		return err
	}
	return refusal
}
