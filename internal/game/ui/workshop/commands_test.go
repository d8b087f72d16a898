package workshop

import "testing"

func TestNoKeyHasTwoCommands(t *testing.T) {
	owners := map[string]string{}
	for _, c := range new(Screen).newCommands() {
		for _, key := range c.Keys {
			if owner := owners[string(key)]; owner != "" {
				t.Errorf("%s is both %s and %s", key, owner, c.ID)
			}
			owners[string(key)] = c.ID
		}
	}
}
