package levels

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"

	"lianliankan/engine"
	"lianliankan/internal/i18n"
	"lianliankan/internal/keyform"
	"lianliankan/internal/yamlfile"
)

const longestTime = 24 * time.Hour

var (
	clockTime  = regexp.MustCompile(`^(?:(\d+):([0-5]\d)|(\d+)):([0-5]\d)$`)
	twoNumbers = regexp.MustCompile(`\d\s+\d`)
	timeUnits  = strings.NewReplacer(
		"hours", "h", "hour", "h", "minutes", "m", "minute", "m", "mins", "m", "min", "m",
		"seconds", "s", "second", "s", "secs", "s", "sec", "s", "小时", "h", "分钟", "m", "分", "m", "秒钟", "s", "秒", "s", " ", "",
	)
)

const noTimeLimit = "none"

func timeLimit() value {
	schema := keyform.Either(keyform.Between(1, int(longestTime.Seconds())), keyform.OneOf(noTimeLimit), keyform.Schema{Type: "string", Pattern: `^\d`})
	v := custom(keyform.Duration, schema.Like(`"5:00"`, `"5m"`), (*reader).readTime)
	v.Word = noTimeLimit
	v.show = func(l *Level) string {
		if l.Recipe.Rules.TimeLimit == 0 {
			return noTimeLimit
		}
		return strconv.Itoa(int(l.Recipe.Rules.TimeLimit / 1000))
	}
	return v
}

func (r *reader) readTime(n *yamlfile.Node) bool {
	if n.Is(noTimeLimit) {
		return true
	}
	limit, ok := parseTime(n.Text)
	if !ok || limit < time.Second || limit > longestTime {
		r.Expected(n, i18n.M("seconds (300), minutes (5:00 or 5m), up to 24h, or none for a stopwatch"))
		return false
	}
	r.rules.TimeLimit = engine.Millis(limit.Milliseconds())
	return true
}

// parseTime takes no bare number with a point: 2.30 may be minutes or seconds.
func parseTime(text string) (time.Duration, bool) {
	text = strings.ToLower(strings.TrimSpace(width.Fold.String(text)))
	if match := clockTime.FindStringSubmatch(text); match != nil {
		text = "0" + match[1] + "h" + match[2] + match[3] + "m" + match[4] + "s"
	} else if seconds, err := strconv.Atoi(strings.TrimSuffix(text, ".0")); err == nil && seconds >= 0 && seconds < math.MaxInt32 {
		return time.Duration(seconds) * time.Second, true
	}
	limit, err := time.ParseDuration(timeUnits.Replace(text))
	return limit, err == nil && !twoNumbers.MatchString(text)
}
