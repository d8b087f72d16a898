package scripting

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

// Bind gives the script its level's legend and highest picture.
func (s *Script) Bind(doc *yamlfile.Doc, legend map[byte][]yamlfile.Entry, pictures int) {
	s.legend, s.pictures = map[byte]map[string]lua.LValue{}, pictures
	own := map[string]bool{}
	for _, letter := range slices.Sorted(maps.Keys(legend)) {
		s.legend[letter] = map[string]lua.LValue{}
		for _, property := range legend[letter] {
			if tileClass.has(property.Key) {
				doc.Error(property.Value, i18n.M("every tile already has %s", diag.Quote(property.Key)), i18n.M("choose another name"))
			}
			s.legend[letter][property.Key], own[property.Key] = shared(toLua(property.Value)), true
		}
	}
	mentioned := map[string]bool{}
	for _, p := range s.plugins {
		s.pictures = max(s.pictures, p.highestPicture)
		code := p.allCode()
		for i, token := range code {
			mentioned[token.Str] = mentioned[token.Str] || token.Type == parse.TString || code.isMember(i)
		}
	}
	var declared []string
	for _, p := range s.plugins {
		for _, tile := range p.Tiles {
			for _, property := range tile.Properties {
				declared = append(declared, property.Key)
			}
		}
	}
	for _, letter := range slices.Sorted(maps.Keys(legend)) {
		for _, property := range legend[letter] {
			if meant, isSlip := diag.Closest(property.Key, declared); isSlip && meant != property.Key && !mentioned[property.Key] {
				doc.Error(property.Value, i18n.M("no plugin reads the property %s", diag.Quote(property.Key)), diag.Suggest(property.Key, declared))
			}
		}
	}
	for _, name := range declared {
		own[name] = true
	}
	s.findSlips(own)
}

// findSlips notes the names that a tile must not answer with nil: those that nothing
// sets, and that look like one that it has.
func (s *Script) findSlips(own map[string]bool) {
	const mostNames = 500 // the search is quadratic
	known := slices.Concat(tileClass.names(), slices.Sorted(maps.Keys(own)))
	known = known[:min(len(known), mostNames)]
	var read []string
	for _, p := range s.plugins {
		code := p.allCode()
		for i, token := range code {
			if code.isMember(i) && code.isAssigned(i) {
				own[token.Str] = true
			} else if code.isMember(i) {
				read = append(read, token.Str)
			}
		}
	}
	slices.Sort(read)
	read = slices.Compact(read)
	s.slips = map[string]string{}
	for _, name := range read[:min(len(read), mostNames)] {
		if meant, isSlip := diag.Closest(name, known); isSlip && !own[name] {
			s.slips[name] = meant
		}
	}
}

// Pictures is the highest picture that the script may put on a tile.
func (s *Script) Pictures() int { return s.pictures }
