package i18n

import "testing"

func TestMessagesInEachLanguage(t *testing.T) {
	cases := []struct {
		message          Message
		english, chinese string
	}{
		{Message{}, "", ""},
		{Raw("100%d"), "100%d", "100%d"},
		{Variants(map[string]string{"en": "Ice", "zh": "冰"}), "Ice", "冰"},
		{Variants(map[string]string{"zh": "冰"}), "冰", "冰"},
		{M("did you mean %s?", Variants(map[string]string{"en": "a", "zh": "甲"})), "did you mean a?", "是否想写 甲？"},
		{N(1, "%d cat", "%d cats", 1), "1 cat", "1 cat"},
		{N(2, "%d cat", "%d cats", 2), "2 cats", "2 cats"},
	}
	for _, c := range cases {
		if got := c.message.In(English); got != c.english {
			t.Errorf("English: got %q, want %q", got, c.english)
		}
		if got := c.message.In(Chinese); got != c.chinese {
			t.Errorf("Chinese: got %q, want %q", got, c.chinese)
		}
	}
}

func TestMatch(t *testing.T) {
	for locale, want := range map[string]Language{"zh_CN.UTF-8": Chinese, "ZH-Hans": Chinese, "de_DE": English, "": English} {
		if got := Match(locale); got != want {
			t.Errorf("Match(%q) = %q, want %q", locale, got, want)
		}
	}
}
