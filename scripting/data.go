package scripting

import (
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"golang.org/x/text/width"

	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting/internal/sandbox"
)

// Limits on the data that a script hands over, in which one table may occur many times.
const (
	mostValues    = 50_000
	mostDataBytes = 1 << 20
	mostDepth     = 16
)

// toNode turns a script's data into what a YAML file would give. Every part has the place
// and key of at. It gives nil after reporting a value that is not data.
func toNode(doc *yamlfile.Doc, value lua.LValue, at yamlfile.Node) *yamlfile.Node {
	values, bytes, ok := 0, 0, true
	var convert func(value lua.LValue, key string, depth int) *yamlfile.Node
	convert = func(value lua.LValue, key string, depth int) *yamlfile.Node {
		node := &yamlfile.Node{File: at.File, Line: at.Line, Key: key, Kind: yamlfile.Scalar, Text: sandbox.Text(value)}
		values, bytes = values+1, bytes+len(key)+len(node.Text)
		if ok && (values > mostValues || bytes > mostDataBytes || depth > mostDepth) {
			ok = false
			doc.Error(&at, i18n.M("%s is too large, or contains itself", at.Key), i18n.M("make it smaller"))
		}
		switch v := value.(type) {
		case lua.LNumber, lua.LBool:
		case lua.LString:
			node.Quoted, node.Text = true, strings.ToValidUTF8(node.Text, "?")
		case *lua.LTable:
			node.Kind, node.Text = yamlfile.List, ""
			length := sandbox.Len(v)
			for name, member := range sandbox.Pairs(v) {
				if !ok {
					break
				}
				if name == lua.LNumber(len(node.Items)+1) && len(node.Items) < length {
					node.Items = append(node.Items, convert(member, key, depth+1))
					continue
				}
				text := sandbox.Text(name)
				node.Kind = yamlfile.Map
				node.Entries = append(node.Entries, yamlfile.Entry{Key: text, Line: at.Line, Value: convert(member, text, depth+1)})
			}
			if node.Kind == yamlfile.Map {
				for i, item := range node.Items {
					node.Entries = append(node.Entries, yamlfile.Entry{Key: strconv.Itoa(i + 1), Line: at.Line, Value: item})
				}
				node.Items = nil
			}
		default:
			if ok {
				doc.Error(&at, i18n.M("%s cannot hold a %s value", key, value.Type().String()), i18n.M("use numbers, text, true, false and tables of them"))
			}
			ok = false
		}
		return node
	}
	if node := convert(value, at.Key, 0); ok {
		return node
	}
	return nil
}

// toLua turns a file's value into a script's. Unquoted numbers and truth values become such.
func toLua(n *yamlfile.Node) lua.LValue {
	switch n.Kind {
	case yamlfile.Empty:
		return lua.LNil
	case yamlfile.Scalar:
		return scalarToLua(n)
	}
	table := sandbox.NewTable(nil)
	for i, item := range n.Items {
		table.RawSet(lua.LNumber(i+1), toLua(item))
	}
	for _, entry := range n.Entries {
		var key lua.LValue = lua.LString(entry.Key)
		if number, isNumber := yamlfile.ParseInt(entry.Key); isNumber {
			key = lua.LNumber(number)
		}
		table.RawSet(key, toLua(entry.Value))
	}
	return table
}

func scalarToLua(n *yamlfile.Node) lua.LValue {
	number, isNumber := parseNumber(n.Text)
	switch {
	case n.Quoted || n.Literal:
	case isNumber:
		return lua.LNumber(number)
	case n.Is("true", "yes"):
		return lua.LTrue
	case n.Is("false", "no"):
		return lua.LFalse
	}
	return lua.LString(n.Text)
}

func parseNumber(text string) (float64, bool) {
	number, err := strconv.ParseFloat(strings.TrimSpace(width.Fold.String(text)), 64)
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}

// shared makes a value read-only, so that all copies of a game can use the one.
func shared(value lua.LValue) lua.LValue {
	if table, isTable := value.(*lua.LTable); isTable {
		sandbox.Freeze(table)
	}
	return value
}

// describe writes a value on one line, as Lua. It stops after about longest bytes.
func describe(value lua.LValue, longest int) string {
	var text strings.Builder
	var write func(value lua.LValue, depth int)
	write = func(value lua.LValue, depth int) {
		switch v := value.(type) {
		case lua.LString:
			text.WriteString(strconv.Quote(string(v[:min(len(v), longest)])))
		case *lua.LUserData:
			text.WriteString(describeHandle(v))
		case *lua.LTable:
			text.WriteByte('{')
			count := 0
			for key, member := range sandbox.Pairs(v) {
				count++
				if count > 1 {
					text.WriteString(", ")
				}
				if text.Len() > longest || depth > mostDepth {
					text.WriteString("…")
					break
				}
				if name, isName := key.(lua.LString); isName && len(name) <= longest {
					text.WriteString(string(name) + " = ")
				} else if key != lua.LNumber(count) {
					text.WriteByte('[')
					write(key, depth+1)
					text.WriteString("] = ")
				}
				write(member, depth+1)
			}
			text.WriteByte('}')
		default:
			text.WriteString(sandbox.Text(value))
		}
	}
	write(value, 0)
	return text.String()
}

// whole is the length for describe that cuts no data short.
const whole = 8 * mostDataBytes
