package levels

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/keyform"
	"lianliankan/internal/yamlfile"
)

// LegendEntry is what a letter in a layout stands for.
type LegendEntry struct {
	// Picture is engine.Undealt where the dealer chooses it, and engine.Blank for a single tile with none.
	Picture engine.Picture
	// single tiles need no partner.
	single bool
	// properties are the entry's other keys, for scripts to read.
	properties []yamlfile.Entry
}

// singleKey is also a property, which scripts can read.
const singleKey = "single"

func legendSchema() keyform.Schema {
	picture := numberOrWord(1, int(engine.MaxPicture), "?").Schema
	schema := keyform.MapOf(keyform.Either(picture, keyform.Schema{Type: "object", Properties: map[string]keyform.Schema{"picture": picture, singleKey: keyform.AnySwitch}}))
	schema.PropertyNames = &keyform.Schema{Pattern: "^[A-Za-z]$"}
	return schema
}

func (r *reader) readLegend(n *yamlfile.Node) bool {
	if n.Kind != yamlfile.Map {
		r.Expected(n, i18n.M("keys and values, such as {%s: …}", "A"))
		return false
	}
	r.level.Legend = map[byte]LegendEntry{}
	allRead := true
	for _, letter := range n.Entries {
		if !isLetter(letter.Key) {
			allRead = false
			r.Error(n.OnLine(letter.Line), i18n.M("%s cannot stand in a layout", diag.Quote(letter.Key)), i18n.M("use one letter, from A to Z or a to z"))
			continue
		}
		entry, ok := r.readLegendEntry(letter.Value)
		r.level.Legend[letter.Key[0]], allRead = entry, allRead && ok
		if entry.single {
			r.rules.Singles += letter.Key
		}
		forScripts := slices.IndexFunc(entry.properties, func(property yamlfile.Entry) bool { return yamlfile.Word(property.Key) != singleKey })
		if forScripts >= 0 && r.own == nil && r.fields["rules"] == nil && !r.inDoubt("rules", "script") && r.fields["script"] == nil {
			unused := entry.properties[forScripts]
			r.Problems.Warn(r.File, unused.Line, i18n.M("%s does nothing in a level with no plugins", diag.Quote(unused.Key)), i18n.M("list the plugin that reads it under `rules`"))
		}
	}
	return allRead
}

func (r *reader) readLegendEntry(n *yamlfile.Node) (LegendEntry, bool) {
	entry, picture := LegendEntry{Picture: engine.Undealt}, n
	if n.Kind == yamlfile.Map {
		picture = nil
		for _, property := range n.Entries {
			if key := yamlfile.Word(property.Key); key == "picture" {
				picture = property.Value
			} else if _, isSlip := diag.Closest(key, []string{"picture"}); isSlip {
				r.Error(n.OnLine(property.Line), i18n.M("unknown key %s", diag.Quote(property.Key)), i18n.M("did you mean %s?", `"picture"`))
				return entry, false
			} else if key == singleKey && !r.readSingle(&entry, property.Value) {
				return entry, false
			} else {
				entry.properties = append(entry.properties, property)
			}
		}
	}
	if picture == nil || entry.single && picture.Is("?") {
		if entry.single {
			entry.Picture = engine.Blank
		}
		return entry, true
	}
	number, ok := r.IntOr(picture, 1, int(engine.MaxPicture), "?", int(engine.Undealt))
	if ok {
		entry.Picture = engine.Picture(number)
	}
	return entry, ok
}

// readSingle leaves any value but true and false to a script, which may have had that property first.
func (r *reader) readSingle(entry *LegendEntry, n *yamlfile.Node) bool {
	doc := r.Doc
	if r.rules.Script != nil {
		doc = &yamlfile.Doc{}
	}
	single, ok := doc.Bool(n)
	entry.single = single && ok
	return ok || r.rules.Script != nil
}
