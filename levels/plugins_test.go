package levels

import (
	"strings"
	"testing"

	"lianliankan/engine"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
)

func TestPluginTimeBonus(t *testing.T) {
	g := startScripted(t, "f.yaml", "legend: {T: {picture: 2, clock: 7}}\nlayout: 1 1 T 2 3 3\ntime: 10\nrules: [{time-bonus: {seconds: 1.5}}]")
	g.shows("1 1 2:clock 2 3 3")
	g.play(1, 1, 2, 1)
	g.want(g.Allowance(), 11_500)
	g.play(3, 1, 4, 1)
	g.want(g.Allowance(), 20_000)
}

func TestPluginCombo(t *testing.T) {
	g := startScripted(t, "f.yaml", "layout: '11223344'\nrules: [{combo: {every: 2, points: 100}}]")
	g.play(1, 1, 2, 1)
	g.play(3, 1, 4, 1)
	g.want(g.Score(), 10+20+100)
	g.wait(engine.ComboWindow + 1)
	g.play(5, 1, 6, 1)
	g.want(g.Score(), 140)
	g.want(g.Gauges()[0].Value, 2)
}

func TestPluginIce(t *testing.T) {
	g := startScripted(t, "f.yaml", "legend: {I: {picture: 3, ice: 2}}\nlayout: 1 1 I 2 2 3 4 4\nrules: [ice]")
	g.shows("1 1 3:ice 2 2 3 4 4")
	g.play(1, 1, 2, 1)
	g.shows("_ _ 3:cracked-ice 2 2 3 4 4")
	g.want(g.try(3, 1, 6, 1), engine.Locked)
	g.play(4, 1, 5, 1)
	g.play(3, 1, 6, 1)

	g = startScripted(t, "f.yaml", "legend: {I: {picture: 3, ice: 2}}\nlayout: 1 1 _ I 3\nrules: [ice]")
	g.play(1, 1, 2, 1)
	g.shows("_ _ _ 3 3")

	g = startScripted(t, "f.yaml", "layout: '11111111'\nrules: [{ice: {count: 3}}]")
	g.want(strings.Count(spellBoard(g.State), "ice"), 3)
}

func TestPluginLocks(t *testing.T) {
	g := startScripted(t, "f.yaml", `legend: {K: {picture: 1, key: 1}, J: {picture: 2, key: 2}, L: {picture: 3, lock: 1}, M: {picture: 3, lock: 2}}
layout: K 1 K 1 J J L M
rules: [locks]`)
	g.play(1, 1, 2, 1)
	g.shows("_ _ 1:key=1 1 2:key=2 2:key=2 3:lock=1 3:lock=2")
	g.play(3, 1, 4, 1)
	g.shows("_ _ _ _ 2:key=2 2:key=2 3 3:lock=2")
	g.want(g.try(7, 1, 8, 1), engine.Locked)
	g.play(5, 1, 6, 1)
	g.play(7, 1, 8, 1)
}

func TestPluginBombs(t *testing.T) {
	const level = "legend: {B: {picture: 3, bomb: 2}}\nlayout: 1 1 2 2 B 3\nrules: [bombs]"
	g := startScripted(t, "f.yaml", level)
	g.play(1, 1, 2, 1)
	g.shows("_ _ 2 2 3:bomb=1 3")
	g.play(3, 1, 4, 1)
	g.want(g.Outcome().Reason["en"], "A bomb went off.")

	g = startScripted(t, "f.yaml", level)
	g.play(1, 1, 2, 1)
	g.play(5, 1, 6, 1)
	g.play(3, 1, 4, 1)
	g.want(g.Outcome().Status, engine.Won)
}

func TestPluginHidden(t *testing.T) {
	g := startScripted(t, "f.yaml", "layout: ['1122', '3445', '3665']\nrules: [hidden]")
	g.shows("1 1 2 2 / 3 4:hidden 4:hidden 5 / 3 6 6 5")
	g.play(1, 1, 2, 1)
	g.shows("_ _ 2 2 / 3 4 4:hidden 5 / 3 6 6 5")
	g.want(g.try(2, 2, 3, 2), engine.Locked)
}

func TestPluginRotate(t *testing.T) {
	g := startScripted(t, "f.yaml", "layout: ['233', '112', '_44']\nrules: [rotate]")
	g.play(1, 2, 2, 2)
	g.shows("_ _ 3 / _ 3 2 / 2 4 4")
	g.want(g.Gauges()[0].Value, "←")
	g.play(2, 3, 3, 3)
	g.shows("3 _ _ / 3 2 _ / 2 _ _")
}

func TestPluginConveyor(t *testing.T) {
	g := startScripted(t, "f.yaml", "layout: ['23#4', '234_', '11__']\nrules: [{conveyor: {rows: [1, 2]}}]")
	g.play(1, 3, 2, 3)
	g.shows("4:arrow-right 2:arrow-right # 3:arrow-right / 3:arrow-left 4:arrow-left _ 2:arrow-left / _ _ _ _")
}

func TestPluginRising(t *testing.T) {
	g := startScripted(t, "f.yaml", "layout: ['__', '22']\npictures: 1\nrules: [{rising: {seconds: 5}}]")
	g.wait(4999)
	g.shows("_ _ / 2 2")
	g.wait(5000)
	g.shows("2 2 / 1 1")
	g.wait(10_000)
	g.want(g.Outcome().Status, engine.Lost)
}

func TestPluginSum(t *testing.T) {
	g := startScripted(t, "f.yaml", "layout: '2244'\nrules: [{sum: {total: 6}}]")
	g.want(g.try(1, 1, 2, 1), engine.Mismatch)
	g.play(2, 1, 3, 1)
	g.shows("2:number=2 _ _ 4:number=4")
}

func TestPluginGroups(t *testing.T) {
	g := startScripted(t, "f.yaml", "layout: 35 38 39 42 7 7\nrules: [groups]")
	g.shows("35:group=A 38:group=A 39:group=B 42:group=B 7 7")
	g.want(g.try(2, 1, 3, 1), engine.Mismatch)
	g.play(1, 1, 2, 1)
	g.play(3, 1, 4, 1)
	g.play(5, 1, 6, 1)
}

func TestPluginMovesLetsTheLastMoveWin(t *testing.T) {
	for level, status := range map[string]engine.Status{
		"layout: '112233'\nrules: [{moves: {limit: 2}}]":                                    engine.Lost,
		"layout: '1122'\nrules: [{moves: {limit: 2}}]":                                      engine.Won,
		"layout: '112233'\ngoal: {score: 30}\nrules: [{moves: {limit: 2}}]":                 engine.Won,
		"layout: '112233'\nrules: [{moves: {limit: 2}}, {collect: {picture: 2, count: 2}}]": engine.Won,
	} {
		g := startScripted(t, "f.yaml", level)
		g.play(1, 1, 2, 1)
		g.want(g.Gauges()[0].Value, 1)
		g.play(3, 1, 4, 1)
		g.want(g.Outcome().Status, status)
	}
}

func TestPluginCollect(t *testing.T) {
	g := startScripted(t, "f.yaml", "layout: '22112233'\nrules: [{collect: {picture: 2, count: 4}}]")
	g.play(1, 1, 2, 1)
	g.play(3, 1, 4, 1)
	g.shows("_ _ _ _ 2:star 2:star 3 3")
	g.want(g.Gauges()[0].Value, "2/4")
	g.play(5, 1, 6, 1)
	g.want(g.Outcome().Status, engine.Won)

	g = startScripted(t, "f.yaml", "layout: '11'\nrules: [collect]")
	g.play(1, 1, 2, 1)
	g.want(g.Outcome().Status, engine.Lost)
}

func TestEachBundledPluginIsDescribedAndWorksOnAPlainBoard(t *testing.T) {
	plugins := Plugins(nil)
	if len(plugins) != len(pluginFiles([]files.Path{BundledPlugins()})) {
		t.Errorf("only %d plugins load", len(plugins))
	}
	shown := map[string]bool{"rules:rivalry": true} // it takes two boards, and has a pack of its own
	for _, level := range showcaseLevels(t) {
		for name := range level.Source.Files {
			shown[name] = true
		}
	}
	for _, plugin := range plugins {
		if plugin.Name.In(i18n.English) == plugin.Name.In(i18n.Chinese) || plugin.About.In(i18n.English) == plugin.About.In(i18n.Chinese) {
			t.Errorf("%s lacks a language", plugin.ID)
		}
		if !shown["rules:"+plugin.ID] {
			t.Errorf("no level shows %s", plugin.ID)
		}
		wantProven(t, mustLoadFirst(t, plugin.ID+".yaml", "size: 12x6\npictures: 9\ngoal: {pairs: 24}\nrules: ["+plugin.ID+"]"), 1)
	}
}
