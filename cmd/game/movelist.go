package main

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/textfile"
)

// moveList is the moves of a file, each with its line.
type moveList struct {
	file  string
	moves []move
	lines []int
}

func readMoves(name string) (moveList, error) {
	text, err := readTextOrPipe(name)
	if err != nil {
		return moveList{}, err
	}
	return parseMoves(name, text)
}

// readTextOrPipe also reads standard input, and the pipe of a shell's <(command).
func readTextOrPipe(name string) (string, error) {
	source := os.Stdin
	if name != "-" {
		info, err := os.Stat(name)
		if err != nil || info.Mode()&os.ModeNamedPipe == 0 {
			return files.Disk(name).ReadText()
		}
		source, err = os.Open(name)
		if err != nil {
			return "", err
		}
		defer source.Close()
	}
	data, err := io.ReadAll(io.LimitReader(source, textfile.Limit+1))
	if err != nil {
		return "", err
	}
	if len(data) > textfile.Limit {
		return "", files.Disk(name).TooLarge(textfile.Limit)
	}
	return textfile.Decode(name, data)
}

var trailingComma = regexp.MustCompile(`(\]\s*),(\s*\])`)

// parseMoves reads a JSON list of moves, or the object that `deal` or `solve` prints.
func parseMoves(file, text string) (moveList, error) {
	text = trailingComma.ReplaceAllString(width.Fold.String(text), "$1 $2")
	lineAt := func(offset int) int { return 1 + strings.Count(text[:min(max(offset, 0), len(text))], "\n") }
	fix := i18n.M("write %s", "[[x1, y1, x2, y2], [x1, y1, x2, y2]]")
	notList := i18n.M("this is not a JSON list of moves")

	var whole json.RawMessage
	if syntax, found := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), &whole)); found {
		return moveList{}, diag.New(file, lineAt(int(syntax.Offset)-1), notList, fix)
	}
	var printed struct{ Solution json.RawMessage }
	if json.Unmarshal(whole, &printed) == nil && printed.Solution != nil {
		whole = printed.Solution
	}
	var items []json.RawMessage
	offset := strings.Index(text, string(whole))
	if json.Unmarshal(whole, &items) != nil || items == nil {
		return moveList{}, diag.New(file, lineAt(offset), notList, fix)
	}
	list, line := moveList{file: file}, lineAt(offset)
	for i, item := range items {
		gap := strings.Index(text[offset:], string(item))
		line += strings.Count(text[offset:offset+gap], "\n")
		parsed, ok := parseMove(item)
		if !ok && item[0] == '{' {
			return moveList{}, diag.New(file, line, i18n.M("move %d is not an action, a shuffle or a wait", i+1),
				i18n.M("write %s", `{"action": "NAME", "cells": [[x, y]]}, {"shuffle": [1, 0]}, {"wait": 10}`))
		} else if !ok {
			return moveList{}, diag.New(file, line, i18n.M("move %d is not four whole numbers", i+1), fix)
		}
		list.moves, list.lines = append(list.moves, parsed), append(list.lines, line)
		offset, line = offset+gap+len(item), line+strings.Count(string(item), "\n")
	}
	return list, nil
}
