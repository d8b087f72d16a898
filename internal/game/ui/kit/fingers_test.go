package kit

import (
	"fmt"
	"strings"
	"testing"
)

func TestFingersTellTapsFromPinches(t *testing.T) {
	a, b := func(x float64) Touch { return Touch{1, Vec{X: x}} }, func(x float64) Touch { return Touch{2, Vec{X: x}} }
	for name, c := range map[string]struct {
		frames [][]Touch
		want   string
	}{
		"a tap":                    {[][]Touch{{a(50)}, {a(52)}}, "press 50, release 52"},
		"a drag":                   {[][]Touch{{a(50)}, {a(150)}}, "press 50, release 150"},
		"two thumbs in turn":       {[][]Touch{{a(50)}, {a(50), b(200)}, {b(201)}, {b(201)}}, "press 50, release 50, press 201, release 201"},
		"a thumb within another":   {[][]Touch{{a(50)}, {a(50), b(200)}, {a(50)}, {a(50)}}, "press 50, release 50, press 200, release 200"},
		"two that lift together":   {[][]Touch{{a(50), b(200)}}, "press 50, release 50, press 200, release 200"},
		"a pinch":                  {[][]Touch{{a(100)}, {a(100), b(200)}, {a(50), b(250)}, {b(250)}, {b(270)}}, "press 100, zoom 2 pan 0, zoom 1 pan 20"},
		"a pan, and then a tap":    {[][]Touch{{a(100), b(200)}, {a(130), b(230)}, nil, {a(9)}}, "press 100, zoom 1 pan 30, press 9, release 9"},
		"a drag, then two fingers": {[][]Touch{{a(100)}, {a(150)}, {a(150), b(200)}}, "press 100"},
	} {
		var fingers Fingers
		var got []string
		for _, touches := range append(c.frames, nil, nil, nil) {
			in := Input{DeviceScale: 1}
			fingers.Read(touches, &in)
			if in.Left.Pressed {
				got = append(got, fmt.Sprint("press ", in.Pointer.X))
			}
			if in.Left.Released {
				got = append(got, fmt.Sprint("release ", in.Pointer.X))
			}
			if in.Pinch.Active && (in.Pinch.Zoom != 1 || in.Pinch.Pan != Vec{}) {
				got = append(got, fmt.Sprint("zoom ", in.Pinch.Zoom, " pan ", in.Pinch.Pan.X))
			}
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
