package levels

import (
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/yamlfile"
)

// inDoubt reports whether any of the keys was refused or mistyped. Checks that need such a
// key are skipped, so that one mistake gives one message.
func (r *reader) inDoubt(keys ...string) bool {
	return r.anyUnread(keys...) || r.unread[anyKey] && slices.ContainsFunc(r.meantKeys(), func(meant string) bool {
		return r.fields[meant] == nil && slices.Contains(keys, meant)
	})
}

// hasStrangeKey reports whether the file has a key that is like none, and so may mean any.
func (r *reader) hasStrangeKey() bool {
	return r.Root.Kind != yamlfile.Map || slices.Contains(r.meantKeys(), anyKey)
}

// meantKeys gives the known key that each of the file's first keys is closest to.
func (r *reader) meantKeys() []string {
	const mostKeys = 100
	var meant []string
	for _, entry := range r.Root.Entries[:min(len(r.Root.Entries), mostKeys)] {
		closest, _ := diag.Closest(yamlfile.Word(entry.Key), Keys())
		meant = append(meant, closest)
	}
	return meant
}
