// Package yamlfile reads the YAML files that users type. It is the only importer of the
// YAML module: values stay text, with their lines, until a reader here says what they mean.
package yamlfile

import (
	"strings"

	"go.yaml.in/yaml/v3"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// Kind is the form of a value.
type Kind int

// The forms of a value.
const (
	Empty Kind = iota
	Scalar
	List
	Map
)

// Node is one value, with aliases already expanded.
type Node struct {
	Kind    Kind
	Key     string // the nearest key above the value, for messages
	File    string // where the value was set, which may be a script
	Line    int
	Column  int
	Text    string
	Quoted  bool
	Literal bool // a `|` block, whose first row is on the line after Line
	Folded  bool // spread over several lines that YAML has joined
	Items   []*Node
	Entries []Entry
}

// Entry is one key of a map, with its value.
type Entry struct {
	Key   string
	Line  int
	Value *Node
}

// Limits on a file once its aliases are expanded.
const (
	mostValues = 200_000
	mostBytes  = 4 << 20
	mostDepth  = 32
)

type converter struct {
	doc           *Doc
	values, bytes int
	refused       bool
}

func (c *converter) convert(source *yaml.Node, key string, depth int) *Node {
	node := &Node{Key: key, File: c.doc.File, Line: source.Line, Column: source.Column}
	c.values++
	c.bytes += len(source.Value)
	if !c.refused && (c.values > mostValues || c.bytes > mostBytes || depth > mostDepth) {
		c.refused = true
		c.doc.Error(node, i18n.M("with its aliases expanded, the file passes the limit of %d values, %d MB or %d levels", mostValues, mostBytes>>20, mostDepth),
			i18n.M("remove the aliases that repeat or contain each other"))
	}
	if c.refused {
		return node
	}
	switch source.Kind {
	case yaml.AliasNode:
		return c.convert(source.Alias, key, depth+1)
	case yaml.ScalarNode:
		c.fillScalar(node, source)
	case yaml.SequenceNode:
		node.Kind = List
		for _, item := range source.Content {
			node.Items = append(node.Items, c.convert(item, key, depth+1))
		}
		c.checkCommas(node, source)
	default:
		c.fillMap(node, source, depth)
	}
	return node
}

func (c *converter) fillScalar(node *Node, source *yaml.Node) {
	if source.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(source.Tag, "!!") {
		c.doc.Error(node, i18n.M("YAML reads %s as a tag, not as text", diag.Quote(source.Tag)), i18n.M("put the value in quotes"))
	}
	node.Quoted = source.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
	node.Literal = source.Style&yaml.LiteralStyle != 0
	if source.Tag == "!!null" && (source.Value == "" || source.Value == "~") {
		return
	}
	node.Kind, node.Text = Scalar, source.Value
	// A long line is a flow collection, and searching it for each value would be quadratic.
	if line := c.doc.line(source.Line); !node.Quoted && !node.Literal && len(line) < 4096 {
		node.Folded = !strings.Contains(line, source.Value)
	}
}

func (c *converter) checkCommas(node *Node, source *yaml.Node) {
	if source.Style&yaml.FlowStyle == 0 || len(node.Items) != 1 {
		return
	}
	if item := node.Items[0]; !item.Quoted && strings.ContainsAny(item.Text, "，、") {
		c.doc.Error(item, i18n.M("%s is one item, because its comma is a full-width one", diag.Quote(item.Text)), i18n.M(`separate items with ","`))
		node.Items = nil
		for part := range strings.FieldsFuncSeq(item.Text, func(r rune) bool { return r == '，' || r == '、' }) {
			node.Items = append(node.Items, &Node{Kind: Scalar, Key: item.Key, Line: item.Line, Text: part})
		}
	}
}

func (c *converter) fillMap(node *Node, source *yaml.Node, depth int) {
	node.Kind = Map
	firstLine := map[string]int{}
	var merged []Entry
	for i := 0; i+1 < len(source.Content); i += 2 {
		key := c.convert(source.Content[i], node.Key, depth+1)
		value := c.convert(source.Content[i+1], key.Text, depth+1)
		if value.Kind == Empty {
			value.Line = key.Line
		}
		switch line, repeated := firstLine[key.Text]; {
		case c.refused:
			return
		case key.Kind != Scalar:
			c.doc.Error(key, i18n.M("this line is not `key: value`"), i18n.M("put text in quotes, and start a block of rows with `|`"))
		case source.Content[i].Tag == "!!merge" && value.Kind == Map:
			merged = append(merged, value.Entries...)
		case repeated:
			c.doc.repeatedKey(key.Text, key.Line, line)
		default:
			firstLine[key.Text] = key.Line
			node.Entries = append(node.Entries, Entry{Key: key.Text, Line: key.Line, Value: value})
		}
	}
	for _, entry := range merged {
		if _, overridden := firstLine[entry.Key]; !overridden {
			firstLine[entry.Key] = entry.Line
			node.Entries = append(node.Entries, entry)
		}
	}
}

// OnLine gives a stand-in for a part of the value that lies on another line, for Doc.Error.
func (n *Node) OnLine(line int) *Node {
	part := *n
	part.Line = line
	return &part
}
