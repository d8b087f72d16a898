package scripting

import (
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

// Label is what a form shows for the name of an option, or for one of its choices. That is
// the word itself, unless the plugin's `labels` have it.
func (p *Plugin) Label(word string) i18n.Message {
	if label, found := p.labels[word]; found {
		return label
	}
	return i18n.Raw(word)
}

func (d *declarer) readLabels() {
	p, labels := d.plugin, d.node("labels")
	if labels == nil || labels.Kind == yamlfile.List && len(labels.Items) == 0 {
		return
	}
	words := p.optionNames()
	for _, option := range p.Options {
		words = append(words, option.Choices...)
	}
	p.labels = map[string]i18n.Message{}
	fields := d.Fields(labels, words...)
	for _, word := range words {
		if label := fields[word]; label != nil {
			p.labels[word] = i18n.Variants(d.Translations(label))
		}
	}
}
