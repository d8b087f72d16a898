package main

import (
	"bytes"
	"fmt"
	"html"
	"strings"
)

// The picture, and the plot within it, in pixels.
const (
	width, height            = 1340, 430
	left, right, top, bottom = 50, 1320, 70, 370
)

const ink, faint, accent = "#333333", "#666666", "#1f6fb5"

func yOf(difficulty float64) float64 { return bottom - (bottom-top)*difficulty/100 }

// plot draws a dot for each level, joined within each chapter, as SVG.
func plot(chapters []chapter, deals int) []byte {
	count := 0
	for _, c := range chapters {
		count += len(c.levels)
	}
	svg := &bytes.Buffer{}
	fmt.Fprintf(svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" width="%[1]d" height="%[2]d" font-family="sans-serif">`+"\n", width, height)
	fmt.Fprintln(svg, `<rect width="100%" height="100%" fill="white"/>`)
	label(svg, left, 28, 18, "start", ink, "Rated difficulty of the campaign")
	label(svg, left, 50, 13, "start", faint, fmt.Sprintf("%d levels in the order of play. Each dot is %d games by a simulated player. Dashes mark a chapter's mean, without its guided lessons, which are hollow.", count, deals))
	for difficulty := 0.0; difficulty <= 100; difficulty += 20 {
		fmt.Fprintf(svg, `<path d="M%d %.1fH%d" stroke="#dddddd"/>`+"\n", left, yOf(difficulty), right)
		label(svg, left-8, yOf(difficulty)+4, 12, "end", faint, fmt.Sprint(difficulty))
	}
	step, first := float64(right-left)/float64(count), 0
	for i, c := range chapters {
		from, span := left+step*float64(first), step*float64(len(c.levels))
		if i%2 == 1 {
			fmt.Fprintf(svg, `<rect x="%.1f" y="%d" width="%.1f" height="%d" opacity="0.04"/>`+"\n", from, top, span, bottom-top)
		}
		fmt.Fprintf(svg, `<path d="M%.1f %.1fh%.1f" stroke="%s" stroke-dasharray="4 4"/>`+"\n", from, yOf(c.mean()), span, faint)
		drawLevels(svg, c.levels, from+step/2, step)
		label(svg, from+span/2, bottom+22, 12, "middle", ink, c.title)
		label(svg, from+span/2, bottom+40, 12, "middle", faint, fmt.Sprintf("mean %.0f", c.mean()))
		first += len(c.levels)
	}
	fmt.Fprintln(svg, "</svg>")
	return svg.Bytes()
}

func drawLevels(svg *bytes.Buffer, levels []rated, x, step float64) {
	var points []string
	dots := &bytes.Buffer{}
	for _, level := range levels {
		y := yOf(level.difficulty)
		points = append(points, fmt.Sprintf("%.1f,%.1f", x, y))
		fill := accent
		if level.lesson {
			fill = "white"
		}
		fmt.Fprintf(dots, `<circle cx="%.1f" cy="%.1f" r="3" fill="%s" stroke="%s"><title>%s: %.0f</title></circle>`+"\n", x, y, fill, accent, html.EscapeString(level.name), level.difficulty)
		x += step
	}
	fmt.Fprintf(svg, `<polyline points="%s" fill="none" stroke="%s" stroke-width="1.5"/>`+"\n", strings.Join(points, " "), accent)
	svg.Write(dots.Bytes())
}

func label(svg *bytes.Buffer, x, y float64, size int, anchor, colour, text string) {
	fmt.Fprintf(svg, `<text x="%.1f" y="%.1f" font-size="%d" text-anchor="%s" fill="%s">%s</text>`+"\n", x, y, size, anchor, colour, html.EscapeString(text))
}
