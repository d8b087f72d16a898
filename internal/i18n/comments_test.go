package i18n

import "testing"

func TestCommentsKeepOneLanguageAndAllTheCode(t *testing.T) {
	const text = "line: \"#fff\" # a colour || 颜色\n# smooth: no  # crisp || 清晰\nx = 1 -- one || 一\n# same\n"
	for language, want := range map[Language]string{
		English: "line: \"#fff\" # a colour\n# smooth: no  # crisp\nx = 1 -- one\n# same\n",
		Chinese: "line: \"#fff\" # 颜色\n# smooth: no  # 清晰\nx = 1 -- 一\n# same\n",
	} {
		if got := Comments(text, language); got != want {
			t.Errorf("in %s: %q", language, got)
		}
	}
}
