package yamlfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// NewText is a user's text, in quotes wherever YAML could take it for something else.
func NewText(text string) *Node {
	text = strings.ToValidUTF8(text, "\ufffd")
	return &Node{Kind: Scalar, Text: text, Quoted: looksTyped(text) || !isPlain(text)}
}

// NewValue is a number, true or false, or a named value such as 5:00. It is quoted only
// where it would not otherwise be read back.
func NewValue(text string) *Node {
	n := NewText(text)
	n.Quoted = !isPlain(text)
	return n
}

// NewBlock is lines that are written as a `|` block.
func NewBlock(lines []string) *Node {
	return &Node{Kind: Scalar, Text: strings.Join(lines, "\n") + "\n", Literal: true}
}

// NewList is a list of the items.
func NewList(items ...*Node) *Node { return &Node{Kind: List, Items: items} }

// index finds a key as Fields does, except that single letters differ by case.
func (n *Node) index(key string) int {
	if n == nil {
		return -1
	}
	return slices.IndexFunc(n.Entries, func(entry Entry) bool {
		return entry.Key == key || len(key) > 1 && Word(entry.Key) == Word(key)
	})
}

// Get gives a key's value, or nil. So does a nil Node.
func (n *Node) Get(key string) *Node {
	if i := n.index(key); i >= 0 {
		return n.Entries[i].Value
	}
	return nil
}

// With gives a copy of a map in which a key has a value, or is gone if the value is nil.
// Anything but a map counts as an empty one.
func (n *Node) With(key string, value *Node) *Node {
	changed := &Node{Kind: Map}
	if n != nil {
		changed.Entries = slices.Clone(n.Entries)
	}
	switch i := n.index(key); {
	case i >= 0 && value != nil:
		changed.Entries[i].Value = value
	case i >= 0:
		changed.Entries = slices.Delete(changed.Entries, i, i+1)
	case value != nil:
		changed.Entries = append(changed.Entries, Entry{Key: key, Value: value})
	}
	return changed
}

// Equal reports whether two values mean the same, wherever and however they are written.
func (n *Node) Equal(other *Node) bool {
	if n == nil || other == nil {
		return n == other
	}
	if n.Kind != other.Kind || len(n.Entries) != len(other.Entries) || !slices.EqualFunc(n.Items, other.Items, (*Node).Equal) {
		return false
	}
	if n.Kind == Scalar && !n.Quoted && !other.Quoted { // a block gains a line end when a key follows it
		return strings.TrimRight(n.Text, "\n") == strings.TrimRight(other.Text, "\n")
	}
	values := other.values()
	for _, entry := range n.Entries {
		if !entry.Value.Equal(values[entry.Key]) {
			return false
		}
	}
	return n.Text == other.Text && (n.Quoted == other.Quoted || !looksTyped(n.Text))
}

func (n *Node) values() map[string]*Node {
	if len(n.Entries) == 0 {
		return nil
	}
	values := make(map[string]*Node, len(n.Entries))
	for _, entry := range n.Entries {
		values[entry.Key] = entry.Value
	}
	return values
}

var (
	typedText = regexp.MustCompile(`^(?i:true|false|yes|no|on|off|null|[-+]?[\d.][\d.:_e+-]*)$`)
	plainText = regexp.MustCompile(`^(?:-?[\pL\pN](?:[\pL\pN\pM ._/()'!+×。！？-]*[\pL\pN\pM.)!。！？])?|\d+(?::\d+)+)$`)
)

func looksTyped(text string) bool { return typedText.MatchString(text) }

func isPlain(text string) bool {
	return plainText.MatchString(text) && !strings.EqualFold(text, "null")
}

// Inline writes the value as YAML on one line.
func (n *Node) Inline() string {
	var parts []string
	switch n.Kind {
	case Empty:
		return "~"
	case List:
		for _, item := range n.Items {
			parts = append(parts, item.Inline())
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case Map:
		for _, entry := range n.Entries {
			parts = append(parts, NewValue(entry.Key).Inline()+": "+entry.Value.Inline())
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	if !n.Quoted && isPlain(n.Text) {
		return n.Text
	}
	return quote(n.Text)
}

func quote(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case unicode.IsControl(r) || strings.ContainsRune("\u2028\u2029\ufeff\ufffd\ufffe\uffff", r):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}
