package wordlist

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

const (
	spelledNumber = `one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[ivx]+`
	chineseNumber = `[\d一二三四五六七八九十百零]+`
)

var (
	// A unit's name may go on with its title. Other words for a section count only by themselves.
	unitName    = regexp.MustCompile(`(?i)^(?:(?:starter\s+)?(?:unit|lesson|module|chapter|lektion|leçon|unidad)(?:\s*\d+|\s+(?:` + spelledNumber + `)\b)|第\s*` + chineseNumber + `\s*(?:单元|單元|课|課|章)|(?:单元|單元)\s*` + chineseNumber + `)`)
	sectionName = regexp.MustCompile(`(?i)^(?:(?:part|section|week|day|(?:word\s*)?list|level|set|group|topic|hsk)\s*\d+|第\s*` + chineseNumber + `\s*(?:节|周|天|组|部分|级))[:：]?$|^#+\s+[^:]+$|^【[^】]+】$`)
	countLine   = regexp.MustCompile(`(?i)^[(（]?\s*(?:(?:共计?|合计|总计|总共)[:：\s]*\d+\s*[个条]?\s*(?:单?词|词汇|词条)?|(?:total|count)[:：\s]+\d+(?:\s*(?:words|terms|cards))?|\d+\s*(?:words|terms|cards|个单词)|terms in this set \(\d+\)|page \d+(?: of \d+)?|第\s*\d+\s*页)\s*[)）]?$`)
	listTitle   = regexp.MustCompile(`(?i)[词詞][汇彙语]?表|\S.*(?:word\s*list|vocabulary)|(?:word\s*list|vocabulary).*\d`)
)

// sectionOf gives the section that a heading starts.
func sectionOf(text string) (string, bool) {
	const longest = 200
	if len(text) > longest {
		return "", false
	}
	name := strings.Trim(text, " \t#*=-—_:：[]【】")
	if !mayBeSection(name) && !strings.ContainsRune("#【", firstRune(text)) {
		return name, false
	}
	return Tidy(name), unitName.MatchString(name) || sectionName.MatchString(name) || sectionName.MatchString(text)
}

// mayBeSection spares most lines of a long list the patterns.
func mayBeSection(name string) bool {
	const starts = "sta uni les mod cha lek par sec wee day wor lis lev set gro top hsk 第 单 單"
	return len(name) > 3 && (strings.Contains(starts, strings.ToLower(name[:3])) || strings.HasPrefix(name, "leç"))
}

// isRule holds for a line that is only ruled across the page, or across a Markdown table.
func isRule(text string) bool {
	return strings.Trim(text, " \t-—–_=*~:|+─━") == "" && utf8.RuneCountInString(strings.TrimSpace(text)) >= 3
}

// isDecoration holds for what a list has besides words and sections: rules, counts and the letters of an index.
func isDecoration(text string) bool {
	letter := strings.Trim(text, " -—[]【】:：#")
	isLetter := len(letter) == 1 && scriptOf(rune(letter[0])) == latin || len(letter) == 2 && letter[0]+'a'-'A' == letter[1] && scriptOf(rune(letter[0])) == latin
	isComment := strings.HasPrefix(text, "# ") && strings.Contains(text, ": ")
	return isLetter || isComment && !unitName.MatchString(text[2:]) || isRule(text) || len(text) < 40 && strings.ContainsAny(text, "0123456789") && countLine.MatchString(text)
}

func isHeading(text string) bool {
	_, isSection := sectionOf(text)
	return isSection || isDecoration(text)
}
