package engine

// EventKind says what happened, and so which fields of an Event are set.
type EventKind uint8

// The kinds of event.
const (
	Linked    EventKind = iota + 1 // From, To, Path; Amount is the combo
	Removed                        // Tile, From
	Slid                           // Tile, From, To
	Spawned                        // Tile, To; it enters from From
	Changed                        // Tile, To: its picture or marks changed
	Scored                         // Amount
	TimeAdded                      // Amount, in milliseconds
	Shuffled                       // Slid events follow; Amount is 1 if a script asked for it
	Said                           // Text; Name is the speaker's portrait, if any
	Ended                          // see the state's Outcome
	Acted                          // Name is the action, and Path its picks
	Reshaped                       // To: its terrain or its mark changed
	Flashed                        // the board flashes
	Shook                          // the board shakes
	Burst                          // To
	Floated                        // Text rises from To
	Sounded                        // Name
	Sent                           // Name is an incoming action, for the rival's board
)

// Event is one thing that a move did. The state is already final when events are shown.
type Event struct {
	Kind     EventKind
	Tile     Tile
	From, To Point
	Path     []Point
	Amount   int
	Text     Text
	Name     string
}

// Events collects what moves did. A nil *Events collects nothing, at no cost.
type Events []Event

func (e *Events) add(event Event) {
	if e != nil {
		*e = append(*e, event)
	}
}

// Text is a script's words by language code; the code "" serves all languages.
type Text map[string]string
