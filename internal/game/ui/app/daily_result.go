package app

import (
	"fmt"
	"strings"

	"lianliankan/internal/game/record"
	"lianliankan/internal/game/share"
	"lianliankan/internal/game/ui/sharing"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
)

// copyDaily puts a result on the clipboard that gives nothing of the board away.
func (a *App) copyDaily(game *record.Play) {
	if a.Copy(a.dailyText(game)) {
		a.remarkAtLength(i18n.M("Copied. It gives nothing of the board away."), "check")
	} else {
		a.tell(sharing.NotCopied, "warning")
	}
}

func (a *App) dailyText(game *record.Play) string {
	result, played := record.ResultOf(game.Level, game.Session), game.Game()
	days, _ := a.store.Streak(a.Input.Date)
	lines := []string{
		a.Say(i18n.M("Lianliankan Daily %s", game.Day)),
		fmt.Sprintf("%s %s · %s", strings.Repeat("⭐", result.Stars), table.ClockText(result.Time), a.Say(i18n.M("%s points", fmt.Sprint(result.Score)))),
		share.Pace(played),
		fmt.Sprintf("💡%d · 🔥%s", played.Record.Hints, a.Say(i18n.M("%d-day streak", days))),
	}
	if entry, found := a.packs().Level(game.Name); found && entry.Bundled && a.linkSite() != "" {
		lines = append(lines, share.LinkByName(a.linkSite(), game.Name, nil))
	}
	return strings.Join(lines, "\n")
}
