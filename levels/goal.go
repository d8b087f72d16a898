package levels

import (
	"strconv"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/i18n"
	"lianliankan/internal/keyform"
	"lianliankan/internal/yamlfile"
)

const clearGoal = "clear"

// goals are what may stand in `goal: {name: value}`. Each counts in the fingerprint as a key does.
var goals = []key{
	{name: "score", value: number(1, mostScore, func(l *Level) *int { return &l.Recipe.Rules.Goal.Score }), effect: alwaysHashed},
	{name: "pairs", value: number(1, mostPairs, func(l *Level) *int { return &l.Recipe.Rules.Goal.Pairs }), effect: alwaysHashed},
	{name: "time", value: goalTime()},
}

func goalValue() value {
	properties := map[string]keyform.Schema{}
	for _, goal := range goals {
		properties[goal.name] = goal.Schema
	}
	one := keyform.Object(properties)
	one.MinProperties, one.MaxProperties = 1, 1
	v := custom(keyform.Goal, keyform.Either(keyform.OneOf(clearGoal), one), (*reader).readGoal)
	v.Min, v.Max, v.parts = goals[0].Min, goals[0].Max, goals
	return v
}

func goalTime() value {
	v := timeLimit()
	v.Schema = keyform.Either(keyform.Between(1, int(longestTime.Seconds())), keyform.Schema{Type: "string", Pattern: `^\d`})
	v.show = func(l *Level) string { return strconv.Itoa(int(l.Recipe.Rules.Goal.Time / 1000)) }
	v.read = func(r *reader, n *yamlfile.Node) bool {
		length, ok := parseTime(n.Text)
		if !ok || length < time.Second || length > longestTime {
			r.Expected(n, i18n.M("seconds (60) or minutes (1:30 or 2m), up to 24h"))
			return false
		}
		r.rules.Goal.Time = engine.Millis(length.Milliseconds())
		return true
	}
	return v
}

func (r *reader) readGoal(n *yamlfile.Node) bool {
	if n.Is(clearGoal) {
		return true
	}
	if len(n.Entries) != 1 {
		r.Expected(n, i18n.M("clear, {score: 500}, {pairs: 20} or {time: 60}"))
		return false
	}
	fields := r.Fields(n, namesOf(goals)...)
	for _, goal := range goals {
		if value := fields[goal.name]; value != nil {
			return goal.read(r, value)
		}
	}
	return false
}

func (r *reader) checkGoal() {
	goal, pairs := r.rules.Goal, r.level.pairs()
	switch limit := r.rules.TimeLimit; {
	case r.rules.Script == nil && limit > 0 && limit < goal.Time:
		r.errorAt(i18n.M("the goal is to last %d seconds, but the time is up after %d", int(goal.Time/1000), int(limit/1000)),
			i18n.M("remove time, or add a plugin that earns more, such as time-bonus"), "goal")
	case r.inDoubt("goal", "refill", "rules", "script"), r.rules.Script != nil:
	case r.rules.Endless && goal == engine.Goal{} && r.fields["goal"] != nil:
		r.errorAt(i18n.M("a board with endless refills can never be cleared"), i18n.M("use a goal of {score: N} or {pairs: N}, or remove goal to play for a high score"), "goal")
	case r.rules.Endless:
	case goal.Pairs > pairs:
		r.errorAt(i18n.M("the goal is %d pairs, but there are only %d", goal.Pairs, pairs), i18n.M("lower the goal, or add tiles or refills"), "goal")
	case goal.Score > engine.BestScore(pairs):
		r.errorAt(i18n.M("the goal is %d points, but %d pairs score %d at most", goal.Score, pairs, engine.BestScore(pairs)), i18n.M("lower the goal, or add tiles or refills"), "goal")
	}
}
