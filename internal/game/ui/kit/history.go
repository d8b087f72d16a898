package kit

// history is a text's undo history. A run of typing with no pause is one step.
type history struct {
	past, future []snapshot
	lastAt       float64
}

type snapshot struct {
	text  string
	caret int
}

// note keeps the text as it was before an edit. A negative time makes that a step of its own.
func (h *history) note(before *buffer, now float64) {
	const pause, mostBytes = 0.8, 16 << 20
	if now < 0 || h.lastAt <= 0 || now-h.lastAt > pause {
		text := string(before.text)
		kept := min(len(h.past), 500, mostBytes/(len(text)+1))
		h.past = append(h.past[len(h.past)-kept:], snapshot{text, before.caret})
	}
	h.future, h.lastAt = nil, now
}

func (h *history) step(b *buffer, from, to *[]snapshot) bool {
	if len(*from) == 0 {
		return false
	}
	last := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, snapshot{string(b.text), b.caret})
	b.text, h.lastAt = []rune(last.text), 0
	b.moveTo(last.caret, false)
	return true
}
