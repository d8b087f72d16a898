package editor

import (
	"slices"
	"strings"

	"lianliankan/internal/yamlfile"
)

// rule is a plugin's name in `rules`, with its options or nil.
type rule yamlfile.Entry

func (r rule) id() string { return strings.TrimSuffix(r.Key, ".lua") }

type ruleList []rule

func (l ruleList) index(id string) int {
	return slices.IndexFunc(l, func(r rule) bool { return r.id() == id })
}

// rulesOf lists what a `rules` value names, in any of its forms.
func rulesOf(n *yamlfile.Node) (rules ruleList) {
	if n == nil {
		return nil
	}
	if n.Kind == yamlfile.Scalar {
		return ruleList{{Key: n.Text}}
	}
	for _, entry := range n.Entries {
		rules = append(rules, rule(entry))
	}
	for _, item := range n.Items {
		rules = append(rules, rulesOf(item)...)
	}
	return rules
}

// in writes the rules into a level, as a list unless it has them as a map.
func (l ruleList) in(root *yamlfile.Node) *yamlfile.Node {
	if len(l) == 0 {
		return root.With("rules", nil)
	}
	list, asMap := yamlfile.NewList(), &yamlfile.Node{Kind: yamlfile.Map}
	for _, r := range l {
		item := yamlfile.NewValue(r.Key)
		if r.Value != nil {
			item = new(yamlfile.Node).With(r.Key, r.Value)
		} else {
			r.Value = &yamlfile.Node{Kind: yamlfile.Map}
		}
		list.Items, asMap.Entries = append(list.Items, item), append(asMap.Entries, yamlfile.Entry(r))
	}
	if old := root.Get("rules"); old != nil && old.Kind == yamlfile.Map {
		return root.With("rules", asMap)
	}
	return root.With("rules", list)
}

func (v *version) withRules(rules ruleList) (*version, error) {
	return v.withRoot(rules.in(v.sketch.Root))
}
