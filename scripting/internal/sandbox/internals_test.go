package sandbox

import (
	"reflect"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestInternalsMatchGopherLua(t *testing.T) {
	theirState := reflect.ValueOf(lua.NewState(lua.Options{SkipOpenLibs: true})).Elem()
	for ours, theirs := range map[reflect.Type]reflect.Type{
		reflect.TypeFor[table]():      reflect.TypeFor[lua.LTable](),
		reflect.TypeFor[upvalue]():    reflect.TypeFor[lua.Upvalue](),
		reflect.TypeFor[state]():      theirState.Type(),
		reflect.TypeFor[registry]():   theirState.FieldByName("reg").Type().Elem(),
		reflect.TypeFor[frame]():      theirState.FieldByName("currentFrame").Type().Elem(),
		reflect.TypeFor[frameStack](): theirState.FieldByName("stack").Elem().Type().Elem(),
	} {
		partial := ours == reflect.TypeFor[state]() || ours == reflect.TypeFor[registry]()
		if !partial && ours.Size() != theirs.Size() {
			t.Errorf("%v is not the size of %v", ours, theirs)
		}
		for i := range ours.NumField() {
			a, b := ours.Field(i), theirs.Field(i)
			opaque := b.Type.Kind() == reflect.Pointer || a.Name == "stack" || a.Name == "_"
			if a.Name != b.Name && a.Name != "_" || a.Offset != b.Offset || a.Type.Size() != b.Type.Size() || !opaque && a.Type != b.Type {
				t.Errorf("%v.%s does not lie over %v.%s", ours, a.Name, theirs, b.Name)
			}
		}
	}
}
