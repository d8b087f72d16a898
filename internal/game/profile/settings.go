package profile

import (
	"bytes"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/jsonfile"
)

// Settings are the player's choices. The tags are the keys of settings.json.
type Settings struct {
	// Language is "en", "zh", or "" to follow the system.
	Language string `json:"language"`
	// DeclinedLanguage is one that a link asked for, and that the player then changed.
	DeclinedLanguage string `json:"declined_language"`
	// Theme is "" for each level's own.
	Theme string `json:"theme"`
	// Site is where the game is hosted, for the links that a desktop shares.
	Site string `json:"site"`
	// Effects and Music are volumes from 0 to 1.
	Effects        float64 `json:"effects_volume"`
	Music          float64 `json:"music_volume"`
	Muted          bool    `json:"muted"`
	Fullscreen     bool    `json:"fullscreen"`
	ReducedMotion  bool    `json:"reduced_motion"`
	HighlightEqual bool    `json:"highlight_equal"`
	NoTimeLimits   bool    `json:"no_time_limits"`
	SpeakWords     bool    `json:"speak_words"`
	// LostNotice tells the player when a position can no longer be won.
	LostNotice bool `json:"lost_notice"`
	// AnimationSpeed is a factor from 0.25 to 4.
	AnimationSpeed float64 `json:"animation_speed"`
	WindowWidth    int     `json:"window_width"`
	WindowHeight   int     `json:"window_height"`
	Custom         Custom  `json:"custom"`
}

// Custom is the last choice of a custom game.
type Custom struct {
	Columns  int `json:"columns"`
	Rows     int `json:"rows"`
	Pictures int `json:"pictures"`
	// Seconds is 0 for no limit.
	Seconds int    `json:"seconds"`
	Gravity string `json:"gravity"`
	Outside bool   `json:"outside"`
}

// defaultSettings are those of a first run.
func defaultSettings() Settings {
	return Settings{
		Effects: 0.8, Music: 0.5, SpeakWords: true, LostNotice: true, AnimationSpeed: 1, WindowWidth: 1100, WindowHeight: 720,
		Custom: Custom{Columns: 12, Rows: 8, Pictures: 16, Seconds: 240, Gravity: "none", Outside: true},
	}
}

func (v Settings) limited() Settings {
	defaults := defaultSettings()
	v.Language, v.Theme = languageCode(v.Language), strings.TrimSpace(v.Theme)
	v.Effects, v.Music = volume(v.Effects), volume(v.Music)
	v.AnimationSpeed = positive(v.AnimationSpeed, defaults.AnimationSpeed, 0.25, 4)
	v.WindowWidth = positive(v.WindowWidth, defaults.WindowWidth, 320, 16384)
	v.WindowHeight = positive(v.WindowHeight, defaults.WindowHeight, 240, 16384)
	return v
}

// languageCode reads a locale such as zh_CN. It gives "" for a language that the game does not speak.
func languageCode(locale string) string {
	locale = strings.ToLower(strings.TrimSpace(width.Fold.String(locale)))
	if code := string(i18n.Match(locale)); strings.HasPrefix(locale, code) {
		return code
	}
	return ""
}

func volume(value float64) float64 {
	if math.IsNaN(value) {
		return 0
	}
	return min(max(value, 0), 1)
}

func positive[N int | float64](value, fallback, least, most N) N {
	if value > 0 {
		return min(max(value, least), most)
	}
	return fallback
}

// settingValues is the file key by key. Only changed keys are written, so that edits by hand or
// by another copy, and keys that this version does not know, all survive.
type settingValues map[string]json.RawMessage

func (v Settings) values() settingValues {
	var values settingValues
	data, _ := json.Marshal(v) // limited has left no NaN
	_ = json.Unmarshal(data, &values)
	return values
}

var settingsDocument = document[settingValues]{
	name: "settings.json",
	decode: func(file string, data []byte) (values settingValues, err error) {
		err = jsonfile.Decode(file, data, new(Settings))
		if err == nil {
			err = jsonfile.Decode(file, data, &values)
		}
		return values, err
	},
	encode: func(values settingValues) ([]byte, error) {
		values["format"], _ = json.Marshal(jsonfile.Format)
		return jsonfile.Encode(values, "  ")
	},
}

func (s *Store) settingsFrom(values settingValues) Settings {
	settings := defaultSettings()
	known := settings.values()
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if known[key] != nil {
			known[key] = values[key]
		} else if closest, found := diag.Closest(key, slices.Sorted(maps.Keys(known))); found {
			s.tell("setting", i18n.M("%s has no setting %s. Did you mean %s?", s.storage.locate(settingsDocument.name), diag.Quote(key), diag.Quote(closest)))
		}
	}
	data, _ := json.Marshal(known)
	_ = json.Unmarshal(data, &settings) // decode has checked the types
	if strings.TrimSpace(settings.Language) != "" && languageCode(settings.Language) == "" {
		s.tell("language", i18n.M("%s asks for the language %s. Use \"en\", \"zh\", or \"\" to follow the system.",
			s.storage.locate(settingsDocument.name), diag.Quote(settings.Language)))
	}
	return settings.limited()
}

// Settings gives the player's choices.
func (s *Store) Settings() Settings {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.settings
}

// SetSettings changes the player's choices, bringing each number within its range.
func (s *Store) SetSettings(settings Settings) {
	settings = settings.limited()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if settings == s.settings {
		return
	}
	before := s.settings.values()
	for key, value := range settings.values() {
		if !bytes.Equal(value, before[key]) {
			s.changedSettings[key] = value
		}
	}
	s.settings = settings
	s.schedule(task{key: settingsDocument.name, run: s.writeSettings})
}

func (s *Store) writeSettings() error {
	s.mutex.Lock()
	changed := maps.Clone(s.changedSettings)
	s.mutex.Unlock()
	err := settingsDocument.update(s, func(stored settingValues) settingValues {
		merged := defaultSettings().values()
		maps.Copy(merged, stored)
		maps.Copy(merged, changed)
		return merged
	})
	if err == nil {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		maps.DeleteFunc(s.changedSettings, func(key string, value json.RawMessage) bool { return bytes.Equal(value, changed[key]) })
	}
	return err
}
