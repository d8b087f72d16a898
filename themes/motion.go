package themes

import (
	"cmp"
	"image"
	"sync"
	"time"

	"lianliankan/internal/imagefile"
	"lianliankan/themes/internal/pixels"
	"lianliankan/themes/internal/sheet"
)

const (
	usualFrame = 100 * time.Millisecond
	// A GIF's frames are thinned to mostFrames and reduced to largestFrame, which bounds it at 4 MB.
	mostFrames   = 40
	largestFrame = 160
)

// motion is a picture's animation.
type motion struct {
	frames []picture
	lasts  []time.Duration
}

func (m *motion) add(frame picture, lasts time.Duration) {
	m.frames, m.lasts = append(m.frames, frame), append(m.lasts, cmp.Or(max(lasts, 0), usualFrame))
}

func (m *motion) length() (total time.Duration) {
	for _, lasts := range m.lasts {
		total += lasts
	}
	return total
}

func (m *motion) typical() int {
	images := make([]*image.RGBA, len(m.frames))
	for i, frame := range m.frames {
		images[i] = frame.versions[0].pixels()
	}
	return pixels.Typical(images)
}

// picture is a typical frame, which has the motion if there are others.
func (m *motion) picture() picture {
	if len(m.frames) == 1 {
		return m.frames[0]
	}
	p := m.frames[m.typical()]
	p.motion = func() *motion { return m }
	return p
}

// gifMotion gives the frames of a GIF, and which frame of the file each is.
func gifMotion(file *imagefile.File, layout sheet.Layout) (m *motion, places []int, err error) {
	m = &motion{}
	err = file.EachFrame(func(img *image.RGBA, index, count int, lasts time.Duration) {
		if index*mostFrames/count < len(m.frames) && count > mostFrames {
			m.lasts[len(m.lasts)-1] += lasts
			return
		}
		frame := shrink(img, largestFrame)
		layout.Cell = frame.Rect.Max
		m.add(plainPicture(file.Name, file.Saved, layout.Cut(frame)[0], false), lasts)
		places = append(places, index)
	})
	return m, places, err
}

// shrink gives a copy of img that is no larger than a side.
func shrink(img *image.RGBA, side int) *image.RGBA {
	size := img.Rect.Max
	if max(size.X, size.Y) > side {
		size = pixels.Within(size, image.Pt(side, side)).Size()
	}
	return pixels.Resize(img, size, true)
}

// lateMotion decodes a GIF's frames when they first play, which for most pictures is never.
func lateMotion(file *imagefile.File, layout sheet.Layout) func() *motion {
	return sync.OnceValue(func() *motion {
		m, _, _ := gifMotion(file, layout) // its still came from the same frames
		return m
	})
}

// decodeStill is File.DecodeReduced, but gives a typical frame of an animation, and that at its full size.
func decodeStill(file *imagefile.File, factor int) (still image.Image, err error) {
	if !file.Animated() {
		return file.DecodeReduced(factor)
	}
	m, places, err := gifMotion(file, sheet.Layout{})
	if err != nil {
		return nil, err
	}
	wanted := places[m.typical()]
	err = file.EachFrame(func(img *image.RGBA, index, _ int, _ time.Duration) {
		if index == wanted {
			still = pixels.Resize(img, img.Rect.Max, true)
		}
	})
	return still, err
}

func (t *Theme) motionOf(n int) *motion {
	if n < 1 || n > len(t.pictures) || t.pictures[n-1].motion == nil {
		return &motion{}
	}
	return t.pictures[n-1].motion()
}

// Animation is how long picture n takes to play once, or 0 if it is still.
func (t *Theme) Animation(n int) time.Duration { return t.motionOf(n).length() }

// PoseAt gives the frame, from 1, that picture n shows so long into its animation, which
// repeats. It is 0 for a still picture.
func (t *Theme) PoseAt(n int, elapsed time.Duration) int {
	m := t.motionOf(n)
	if len(m.frames) == 0 {
		return 0
	}
	pose := 1
	for rest := max(elapsed, 0) % m.length(); rest >= m.lasts[pose-1]; pose++ {
		rest -= m.lasts[pose-1]
	}
	return pose
}

// Pose is Picture for a frame that PoseAt gave. Pose 0 is the still.
func (t *Theme) Pose(n, pose int, box image.Point) image.Image {
	if pose < 1 || pose > len(t.motionOf(n).frames) {
		return t.Picture(n, box)
	}
	return t.motionOf(n).frames[pose-1].fit(box, t.smooth)
}
