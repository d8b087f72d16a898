package content

import (
	"path"
	"reflect"
	"testing"
)

func TestOverridesDoNotLeakIntoLaterScans(t *testing.T) {
	before := Open(Options{}).Scan(nil)
	levelsBefore := names(before.Levels())
	data := folder(t, "levels/classic/easy.yaml", small, "levels/classic/extra.yaml", small, "levels/campaign/extra.yaml", small, "themes/fruit/tiles.png", sheet())
	if Open(Options{Data: data}).Scan(nil).Same(before) {
		t.Fatal("the overrides changed nothing")
	}
	for _, pack := range flatten(Open(Options{}).Scan(nil).Packs...) {
		clear(pack.Levels)
		clear(pack.Packs)
	}
	after := Open(Options{}).Scan(nil)
	wantNames(t, after.Levels(), levelsBefore...)
	if !after.Same(before) || !reflect.DeepEqual(after.rank, before.rank) {
		t.Error("one scan changed the next")
	}
}

// Commands and links name a level or a pack by its last name, which a newcomer must not take away.
func TestNoTwoBundledThingsShareALastName(t *testing.T) {
	catalog := Open(Options{}).Scan(nil)
	all := names(catalog.Levels())
	for _, pack := range flatten(catalog.Packs...) {
		all = append(all, pack.Name)
	}
	owners := map[string]string{}
	for _, name := range all {
		if owner, taken := owners[path.Base(name)]; taken {
			t.Errorf("%s has the last name of %s", name, owner)
		}
		owners[path.Base(name)] = name
	}
}

func BenchmarkScan(b *testing.B) {
	b.Chdir("../../..")
	for name, options := range map[string]Options{"bundled": {}, "checkout": {Content: []string{"."}}} {
		b.Run(name, func(b *testing.B) {
			for library := Open(options); b.Loop(); {
				library.Scan(nil)
			}
		})
	}
}
