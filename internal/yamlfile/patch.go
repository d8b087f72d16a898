package yamlfile

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// Patch changes text so that it holds the map want, which is usually its own Root after a
// few calls of With. Only the values that differ are written anew, and all comments stay.
// The result is parsed again, and refused unless it is want. The error is a diag.Problem.
func Patch(file, text string, want *Node) (string, error) {
	doc := Parse(file, text)
	if doc.Root == nil {
		return "", doc.Problems[len(doc.Problems)-1]
	}
	if doc.Root.Equal(want) {
		return text, nil
	}
	p := &patcher{source: newSource(doc.lines)}
	documents, _ := decodeAll(p.text)
	if len(documents) == 0 {
		p.appendLines(len(strings.TrimSuffix(p.text, "\n")), "", want.Entries)
	} else if doc.Root.Kind == Map {
		p.collection(documents[0], doc.Root, want)
	}
	patched := unmend(p.apply(), doc.lines, strings.Split(text, "\n"))
	if again := Parse(file, patched); !again.Root.Equal(want) || len(again.Problems) > len(doc.Problems) {
		return "", diag.New(file, 0, i18n.M("this change would also alter other parts of the file"), i18n.M("make it in a text editor, or remove the anchors and aliases (& and *)"))
	}
	return patched, nil
}

// unmend puts back, as they were typed, the untouched lines that Parse tidied.
func unmend(text string, mended, typed []string) string {
	if slices.Equal(mended, typed) {
		return text
	}
	originals := map[string][]string{}
	for i, line := range mended {
		originals[line] = append(originals[line], typed[i])
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if queue := originals[line]; len(queue) > 0 {
			lines[i], originals[line] = queue[0], queue[1:]
		}
	}
	return strings.Join(lines, "\n")
}

type patcher struct {
	*source
	splices []splice
}

type splice struct {
	from, to int
	text     string
}

// member is a map's entry or a list's item in the text. Its want is nil if it is to go.
type member struct {
	key, value *yaml.Node // key is nil in a list
	old, want  *Node
}

func (m member) nodes() []*yaml.Node {
	if m.key == nil {
		return []*yaml.Node{m.value}
	}
	return []*yaml.Node{m.key, m.value}
}

func (p *patcher) splice(from, to int, text string) {
	p.splices = append(p.splices, splice{from, max(from, to), text})
}

func (p *patcher) apply() string {
	slices.SortStableFunc(p.splices, func(a, b splice) int { return a.from - b.from })
	var out strings.Builder
	at := 0
	for _, s := range p.splices {
		out.WriteString(p.text[at:max(at, s.from)] + s.text)
		at = max(at, s.to)
	}
	patched := out.String() + p.text[at:]
	if !strings.HasPrefix(p.text, "\n") {
		patched = strings.TrimPrefix(patched, "\n") // lines come and go with the line end before them
	}
	if p.text == "" {
		patched += "\n"
	}
	return patched
}

// collection patches a map or a list member by member.
func (p *patcher) collection(raw *yaml.Node, old, want *Node) {
	members, added := align(raw, old, want)
	block := isBlockCollection(raw)
	lastKept := -1
	for i, m := range members {
		if m.want != nil {
			lastKept = i
		}
	}
	for i, m := range members {
		switch first := m.nodes()[0]; {
		case m.want != nil:
			p.value(m, block)
		case block:
			p.removeLines(m)
		case i < lastKept:
			p.splice(p.start(first), p.skip(p.skip(p.skip(p.end(m.value), " \t\n"), ","), " "), "")
		case i == 0:
			p.splice(p.start(first), p.end(m.value), "")
		default:
			from, to := p.end(members[i-1].value), p.end(m.value)
			p.splice(from, to, commentLines(p.comments(from, to, m.nodes()...), p.indentOf(to)))
		}
	}
	end := min(p.body(raw)+1, len(p.text))
	if len(members) > 0 {
		end = p.end(members[len(members)-1].value)
	}
	if block {
		first := members[0].nodes()[0]
		indent := p.indentOf(p.start(first))
		if raw.Kind == yaml.MappingNode {
			indent = strings.Repeat(" ", first.Column-1)
		}
		p.appendLines(end, indent, added)
		return
	}
	for i, entry := range added {
		text := entry.Value.Inline()
		if want.Kind == Map {
			text = NewValue(entry.Key).Inline() + ": " + text
		}
		if i > 0 || lastKept >= 0 {
			text = ", " + text
		}
		p.splice(end, end, text)
	}
}

// align says what becomes of each member, and what is to follow the last.
func align(raw *yaml.Node, old, want *Node) (members []member, added []Entry) {
	if want.Kind == Map {
		olds, wants, written := old.values(), want.values(), &Node{}
		seen := map[string]bool{}
		for pair := range slices.Chunk(raw.Content, 2) {
			key := pair[0].Value
			m := member{key: pair[0], value: pair[1], old: olds[key], want: wants[key]}
			if m.old == nil || seen[key] && m.want != nil { // a merge or a repeat, which stays as it is
				m.old, m.want = written, written
			}
			members, seen[key] = append(members, m), true
		}
		for _, entry := range want.Entries {
			if !seen[entry.Key] && !entry.Value.Equal(olds[entry.Key]) {
				added = append(added, entry)
			}
		}
		return members, added
	}
	next, spare := 0, len(old.Items)-len(want.Items)
	for i, item := range raw.Content {
		m := member{value: item, old: old.Items[i]}
		if spare > 0 && (next == len(want.Items) || !m.old.Equal(want.Items[next])) {
			spare--
		} else {
			m.want = want.Items[next]
			next++
		}
		members = append(members, m)
	}
	for _, item := range want.Items[next:] {
		added = append(added, Entry{Value: item})
	}
	return members, added
}

func (p *patcher) value(m member, inBlock bool) {
	switch {
	case m.old.Equal(m.want):
	case p.patchesInPlace(m):
		p.collection(m.value, m.old, m.want)
	case m.want.Literal && m.value.Style&yaml.LiteralStyle != 0 && strings.TrimSpace(m.old.Text) != "":
		p.replaceRows(m)
	default:
		p.replace(m, inBlock)
	}
}

// patchesInPlace reports whether a value can keep its brackets or its indentation.
func (p *patcher) patchesInPlace(m member) bool {
	raw, size := m.value, len(m.want.Items)+len(m.want.Entries)
	switch {
	case m.old.Kind != m.want.Kind || size == 0 || len(raw.Content) == 0:
		return false
	case raw.Kind == yaml.SequenceNode:
		return len(raw.Content) == len(m.old.Items)
	case isBlockCollection(raw): // a first key that shares its line with a dash cannot go alone
		return m.key != nil || m.want.values()[raw.Content[0].Value] != nil
	}
	return p.has(p.body(raw), "{")
}

// replaceRows keeps a block's first line and its indentation.
func (p *patcher) replaceRows(m member) {
	from := p.lineEnd(p.body(m.value))
	indent := p.indentOf(p.skip(from, " \n"))
	firstRow := strings.TrimLeft(m.old.Text, "\n")
	indent = indent[min(len(firstRow)-len(strings.TrimLeft(firstRow, " ")), len(indent)):]
	p.splice(from, p.lineEnd(p.end(m.value)), rows(m.want, indent))
}

func (p *patcher) replace(m member, inBlock bool) {
	from, to, head := p.body(m.value), p.end(m.value), ""
	if m.key != nil && (isBlank(m.value) || isBlockCollection(m.value) || m.want.Literal) {
		from, head = p.end(m.key), ": "
		to = max(to, min(p.until(from, ":")+1, len(p.text)))
	} else if isBlank(m.value) {
		head = " "
	}
	indent := p.indentOf(p.start(m.nodes()[0]))
	if !inBlock {
		p.splice(from, to, head+m.want.Inline()+commentLines(p.comments(from, to, m.value), indent))
		return
	}
	rest := p.text[to:p.lineEnd(to)]
	if comments := p.comments(from, to, m.value); len(comments) > 0 {
		if comment := strings.TrimSpace(rest); comment != "" {
			comments = append(comments, comment)
		}
		rest = " " + strings.Join(comments, "\n"+indent)
	}
	if m.want.Literal {
		comment, others, _ := strings.Cut(rest, "\n")
		p.splice(from, p.lineEnd(to), head+"|"+comment+rows(m.want, indent+"  ")+strings.TrimSuffix("\n"+others, "\n"))
		return
	}
	p.splice(from, p.lineEnd(to), head+m.want.Inline()+rest)
}

// removeLines leaves only the member's comments.
func (p *patcher) removeLines(m member) {
	from, to := p.lineStart(p.start(m.nodes()[0])), p.lineEnd(p.end(m.value))
	kept := ""
	for _, comment := range p.comments(from, to, m.nodes()...) {
		kept += "\n" + p.indentOf(from) + comment
	}
	p.splice(max(from-1, 0), to, kept)
}

// appendLines adds entries, or items where they have no key, below the line of an offset.
func (p *patcher) appendLines(at int, indent string, added []Entry) {
	at = p.lineEnd(at)
	// Deeper comments belong to what is above, and would become rows of a new block.
	for next := p.skip(at, " \n"); p.has(next, "#") && len(p.indentOf(next)) > len(indent); next = p.skip(at, " \n") {
		at = p.lineEnd(next)
	}
	for _, entry := range added {
		text := "- "
		if entry.Key != "" {
			text = NewValue(entry.Key).Inline() + ": "
		}
		if entry.Value.Literal {
			text += "|" + rows(entry.Value, indent+"  ")
		} else {
			text += entry.Value.Inline()
		}
		p.splice(at, at, "\n"+indent+text)
	}
}

// rows writes a block's lines, each after a line end.
func rows(block *Node, indent string) string {
	var out strings.Builder
	for line := range strings.SplitSeq(strings.TrimRight(block.Text, "\n"), "\n") {
		out.WriteString("\n")
		if line != "" {
			out.WriteString(indent + line)
		}
	}
	return out.String()
}

// commentLines writes comments inside brackets, ready for more to follow.
func commentLines(comments []string, indent string) string {
	text := ""
	for _, comment := range comments {
		text += " " + comment + "\n" + indent + " "
	}
	return text
}
