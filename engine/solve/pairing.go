package solve

import (
	"slices"

	"lianliankan/engine"
)

// couple is two items that go together, by their indexes.
type couple [2]int

// pairOff matches up as many items as can be, preferring those near each other in order.
// It gives the couples, and the items left single. With cells, it asks as if each two lay there.
func pairOff(state *engine.State, items []engine.Placed, order []int, cells *[2]engine.Placed) (couples []couple, singles []int, err error) {
	mate := slices.Repeat([]int{-1}, len(items))
	if state.MatchesEquals() {
		order = sortedBy(order, func(item int) int { return int(items[item].Picture) })
		for i := 0; i+1 < len(order); i++ {
			if a, b := order[i], order[i+1]; items[a].Picture == items[b].Picture {
				mate[a], mate[b] = b, a
				i++
			}
		}
	} else {
		matches := matcher(state, items, cells, &err)
		if ask, rules := matches, state.Rules(); rules.Singles != "" {
			matches = func(a, b int) bool { return !rules.IsSingle(items[b].Tile) && ask(a, b) }
		}
		for i, a := range order {
			for _, b := range order[i+1:] {
				if mate[a] >= 0 {
					break
				}
				if mate[b] < 0 && matches(a, b) {
					mate[a], mate[b] = b, a
				}
			}
		}
		// One item that cannot be helped settles the question, and each search is quadratic.
		for _, a := range order {
			if mate[a] < 0 && !augment(mate, a, matches) {
				break
			}
		}
	}
	couples = make([]couple, 0, len(order)/2)
	for _, a := range order {
		if mate[a] < 0 {
			singles = append(singles, a)
		} else if a < mate[a] {
			couples = append(couples, couple{a, mate[a]})
		}
	}
	return couples, singles, err
}

// unpaired finds a tile that is left over however a position's tiles are paired off.
func unpaired(state *engine.State) (engine.Placed, bool, error) {
	tiles := state.Places()
	_, singles, err := pairOff(state, tiles, needingPartners(state, tiles), nil)
	if len(singles) == 0 || err != nil {
		return engine.Placed{}, false, err
	}
	return tiles[singles[0]], true, nil
}

// needingPartners gives the indexes of the items, but for the single tiles.
func needingPartners(state *engine.State, items []engine.Placed) []int {
	all, rules := indexes(len(items)), state.Rules()
	if rules.Singles == "" {
		return all
	}
	return slices.DeleteFunc(all, func(item int) bool { return rules.IsSingle(items[item].Tile) })
}

// matcher asks the rules about two items. On a large board it asks a script once for each
// two kinds of tile, since asking about every two tiles would take minutes.
func matcher(state *engine.State, items []engine.Placed, cells *[2]engine.Placed, failure *error) func(a, b int) bool {
	const askEachUpTo = 400
	remembers := len(items) > askEachUpTo && state.Traits().Match
	answers := map[[2]engine.Tile]bool{}
	if partners := state.Rules().Partners; partners != nil && !state.Traits().Match {
		return func(a, b int) bool { return partners(items[a].Picture, items[b].Picture) }
	}
	return func(a, b int) bool {
		kinds := [2]engine.Tile{items[a].Tile, items[b].Tile}
		kinds[0].ID, kinds[1].ID = 0, 0
		matching, known := answers[kinds]
		if !known && *failure == nil {
			first, second := items[a], items[b]
			if cells != nil {
				first.Point, second.Point = cells[0].Point, cells[1].Point
			}
			matching, *failure = state.Matches(first, second)
			if remembers {
				answers[kinds] = matching
			}
		}
		return matching
	}
}

// augment gives a single item a mate by re-pairing others, if that can be done. This is
// Edmonds' blossom algorithm.
func augment(mate []int, root int, matches func(a, b int) bool) bool {
	parent, base := slices.Repeat([]int{-1}, len(mate)), indexes(len(mate))
	queued, queue := make([]bool, len(mate)), []int{root}
	queued[root] = true
	enqueue := func(item int) {
		if !queued[item] {
			queued[item], queue = true, append(queue, item)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		a := queue[0]
		for b := range mate {
			if base[a] == base[b] || mate[a] == b || !matches(a, b) {
				continue
			}
			switch {
			case b == root || mate[b] >= 0 && parent[mate[b]] >= 0:
				for _, member := range contract(mate, parent, base, a, b) {
					enqueue(member)
				}
			case parent[b] >= 0:
			case mate[b] >= 0:
				parent[b] = a
				enqueue(mate[b])
			default:
				for parent[b] = a; b >= 0; {
					from, next := parent[b], mate[parent[b]]
					mate[b], mate[from] = from, b
					b = next
				}
				return true
			}
		}
	}
	return false
}

// contract shrinks the odd cycle closed by a and b into its base, and gives its members.
func contract(mate, parent, base []int, a, b int) []int {
	above := make([]bool, len(mate))
	for item := base[a]; ; item = base[parent[mate[item]]] {
		above[item] = true
		if mate[item] < 0 {
			break
		}
	}
	stem := base[b]
	for !above[stem] {
		stem = base[parent[mate[stem]]]
	}
	inCycle := make([]bool, len(mate))
	for _, side := range []couple{{a, b}, {b, a}} {
		for item, child := side[0], side[1]; base[item] != stem; item = parent[child] {
			inCycle[base[item]], inCycle[base[mate[item]]] = true, true
			parent[item], child = child, mate[item]
		}
	}
	var members []int
	for item := range mate {
		if inCycle[base[item]] {
			base[item] = stem
			members = append(members, item)
		}
	}
	return members
}

// sortedBy is a stable sort, a byte of the key at a time. It is faster than comparing.
func sortedBy(items []int, key func(item int) int) []int {
	for shift, more := 0, true; more; shift += 8 {
		var starts [257]int
		highest := 0
		for _, item := range items {
			rest := key(item) >> shift
			starts[rest&0xff+1]++
			highest = max(highest, rest)
		}
		more = highest > 0xff
		for digit := range min(highest, 0xff) {
			starts[digit+1] += starts[digit]
		}
		sorted := make([]int, len(items))
		for _, item := range items {
			place := &starts[key(item)>>shift&0xff]
			sorted[*place] = item
			*place++
		}
		items = sorted
	}
	return items
}

func indexes(count int) []int {
	list := make([]int, count)
	for i := range list {
		list[i] = i
	}
	return list
}
