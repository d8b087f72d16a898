package app

import (
	"lianliankan/internal/ui/board"
	"lianliankan/levels"
)

// wordCards keeps what the cards of word levels need in each frame.
type wordCards struct {
	looks map[*levels.Level]*board.Words
}

func (c *wordCards) of(level *levels.Level) *board.Words {
	if _, known := c.looks[level]; !known && level.Lesson != nil {
		if c.looks == nil {
			c.looks = map[*levels.Level]*board.Words{}
		}
		c.looks[level] = board.WordsOf(level)
	}
	return c.looks[level]
}
