package themes

// PlacesOf says where each picture of an earlier version of the theme now is: element n-1 is the
// new number of picture n, or 0 if it has gone. It reports false for another theme, or nil.
func (t *Theme) PlacesOf(earlier *Theme) (places []int, same bool) {
	if earlier == nil || earlier.file != t.file {
		return nil, false
	}
	numbers := map[string][]int{}
	for i, p := range t.pictures {
		numbers[p.source] = append(numbers[p.source], i+1)
	}
	places = make([]int, len(earlier.pictures))
	for i, p := range earlier.pictures {
		if left := numbers[p.source]; len(left) > 0 { // one photo may be cropped in several ways
			places[i], numbers[p.source] = left[0], left[1:]
		}
	}
	return places, true
}
