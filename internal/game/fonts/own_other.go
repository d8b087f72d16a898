//go:build !js

package fonts

import "bytes"

type loaded struct{ regular, bold *shapedFace }

// load makes a face for each weight, since a variable font holds both.
func load(data []byte, key fileKey) loaded {
	regular := readShaped(bytes.NewReader(data), 0, key.bold)
	if regular == nil {
		return loaded{}
	}
	regular.bold = regular.bold || key.bold
	if len(regular.font.Coords()) == 0 {
		return loaded{regular, regular}
	}
	return loaded{regular, newShapedFace(regular.font.Font, true)}
}

func (l *loaded) ready() bool { return l.regular != nil }

func (l *loaded) face(bold bool) *shapedFace {
	if bold {
		return l.bold
	}
	return l.regular
}
