package wordlist

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lianliankan/internal/files"
)

// spell writes pairs as "word=meaning", with each section's name before its first.
func spell(pairs []Pair) string {
	var parts []string
	section := ""
	for _, pair := range pairs {
		if pair.Section != section {
			section = pair.Section
			parts = append(parts, "<"+section+">")
		}
		parts = append(parts, pair.Words[0]+"="+pair.Words[1])
	}
	return strings.Join(parts, " | ")
}

func read(text string, options Options) string {
	list, problems := Read("w", text, options)
	if problems.HasErrors() {
		return problems.String()
	}
	return strings.TrimSpace(spell(list.Pairs) + "\n" + problems.String())
}

func open(t *testing.T, name string) *List {
	t.Helper()
	document, err := Open(files.Disk(name), "")
	if err != nil {
		t.Fatal(err)
	}
	list, problems := document.Read(name, Options{})
	if len(problems) > 0 {
		t.Errorf("%s", problems)
	}
	return list
}

func TestSamplesGiveTheSamePairs(t *testing.T) {
	want := open(t, "testdata/clean.csv").Pairs
	names, _ := filepath.Glob("testdata/same-*")
	if len(want) != 6 || len(names) < 10 {
		t.Fatalf("%d pairs, %d samples", len(want), len(names))
	}
	for _, name := range names {
		if got := open(t, name).Pairs; !slices.EqualFunc(got, want, func(a, b Pair) bool { return a.Words == b.Words }) {
			t.Errorf("%s: %s", name, spell(got))
		}
	}
	for name, want := range map[string]string{
		"senses.txt":           "big=大的;巨大的 | small=小的;少的 | look=看;瞧 | like=喜欢;像",
		"header-opposites.csv": "大=小 | 多=少 | 高=矮 | 快=慢",
		"same-units.csv":       "<Unit 1> | apple=苹果 | ice cream=冰淇淋 | cat=猫 | <Unit 2> | big=大的 | run=跑 | window=窗户",
	} {
		if got := spell(open(t, "testdata/"+name).Pairs); got != want {
			t.Errorf("%s: %s", name, got)
		}
	}
	if cat := open(t, "testdata/same-anki.txt").Pairs[2]; cat.Sound != "cat.mp3" || cat.Line != 7 {
		t.Errorf("%+v", cat)
	}
}

func TestLayouts(t *testing.T) {
	for name, text := range map[string]string{
		"semicolons":               "cat;猫\nice cream;冰淇淋\ndog;狗",
		"a separator line":         "sep=|\ncat|猫\nice cream|冰淇淋\ndog|狗",
		"full-width commas":        "cat，猫\nice cream，冰淇淋\ndog，狗",
		"full-width spaces":        "cat\u3000猫\nice cream\u3000冰淇淋\ndog\u3000狗",
		"tabs by eye":              "cat\t\t猫\nice cream\t冰淇淋\n\tdog\t\t狗",
		"empty rows and columns":   ",,,\n,cat , 猫,\n\n,,,\n,\"ice cream\",\"冰淇淋\",\n,dog,狗,",
		"no separator":             "cat猫\nice cream冰淇淋\ndog狗",
		"any separator":            "cat,猫\nice cream - 冰淇淋\ndog：狗",
		"one separator forgotten":  "cat,猫\nice cream,冰淇淋\ndog 狗",
		"hyphens":                  "cat-猫\nice cream-冰淇淋\ndog-狗",
		"long dashes":              "cat——猫\nice cream — 冰淇淋\ndog – 狗",
		"equals":                   "cat=猫\nice cream = 冰淇淋\ndog=狗",
		"brackets":                 "cat (猫)\nice cream（冰淇淋）\ndog(狗)",
		"numbers":                  "1. cat 猫\n2.ice cream 冰淇淋\n3、dog 狗",
		"bare numbers":             "1 cat 猫\n2 ice cream 冰淇淋\n3 dog 狗",
		"numbers in a column":      "1\tcat 猫\n2\tice cream 冰淇淋\n3\tdog 狗",
		"numbers in a cell":        "1. cat,猫\n2. ice cream,冰淇淋\n3. dog,狗",
		"numbers and dashes":       "1) cat - 猫\n2) ice cream - 冰淇淋\n3) dog - 狗",
		"bullets":                  "- cat: 猫\n- ice cream: 冰淇淋\n- dog: 狗",
		"a Markdown table":         "```\n| Word | Meaning |\n|---|:--:|\n| **cat** | 猫 |\n| ice cream | 冰淇淋 |\n| dog | 狗 |\n```",
		"Quizlet on one line":      "cat,猫;ice cream,冰淇淋;dog,狗;",
		"a line each":              "cat\n猫\nice cream\n冰淇淋\ndog\n狗",
		"ruled entries":            "cat\nn. 猫\n————\nice cream\n[aɪs kriːm]\nn. 冰淇淋\n————\ndog\nn. 狗\n————",
		"a sheet of one column":    "\"cat 猫\"\n\"ice cream 冰淇淋\"\n\"dog 狗\"",
		"a title with two scripts": "PEP 三年级单词表\ncat 猫\nice cream 冰淇淋\ndog 狗\n共3个单词",
		"a title in two cells":     "Class 3,Autumn,\n序号,单词,中文\n1,cat,猫\n2,ice cream,冰淇淋\n3,dog,狗",
		"comments":                 "# Source: my book\n# Date: 2025\ncat,猫\nice cream,冰淇淋\ndog,狗",
		"full-width numbers":       "１．cat　猫\n２．ice cream　冰淇淋\n３．dog　狗",
		"a textbook's pages":       "*cat /kæt/ 猫 p.2\nice cream 冰淇淋 p.2\ndog /dɒɡ/ 狗 P13",
		"dashes side by side":      "cat - 猫    dog - 狗\nice cream - 冰淇淋",
		"an index":                 "C\ncat 猫\n\nI\nice cream 冰淇淋\n\nD\ndog 狗",
		"front and back":           "Front,Back\ncat,猫\nice cream,冰淇淋\ndog,狗",
		"a header on each page":    "英文,中文\ncat,猫\n英文,中文\nice cream,冰淇淋\ndog,狗",
		"a typed header":           "单词 释义\ncat 猫\nice cream 冰淇淋\ndog 狗",
		"a header in two scripts":  "Word,释义\ncat,猫\nice cream,冰淇淋\ndog,狗",
		"repeats":                  "cat,猫\nice cream,冰淇淋\ndog,狗\n猫,cat\ndog,狗",
		"grammar in a cell":        "cat\t n.  猫\t\t\nice cream\tn.冰淇淋\t\t\ndog\tn. 狗\t\t",
		"phonetics in a cell":      "cat [kæt],猫\nice cream /aɪs kriːm/,冰淇淋\ndog (n.),狗",
		"two accents":              "cat 英 [kæt] 美 [kæt] n. 猫\nice cream/ˌaɪs ˈkriːm/n.冰淇淋\ndog[dɔɡ; (US) dɔːɡ]n 狗",
		"columns with no header":   "7,cat,/kæt/,n.,猫,pets\n9,ice cream,/aɪs kriːm/,n.,冰淇淋,pets\n12,dog,/dɒɡ/,n.,狗,pets",
		"examples":                 "cat,The cat sat.,猫\nice cream,I like ice cream.,冰淇淋\ndog,A dog barks.,狗",
		"typed examples":           "cat 猫 The cat sat. 猫坐下了。\nice cream 冰淇淋 I like ice cream. 我喜欢冰淇淋。\ndog 狗 A dog barks. 狗在叫。",
		"aligned columns":          "1   cat         猫       pet\n2   ice cream   冰淇淋   food\n3   dog         狗       pet",
		"side by side":             "cat,猫,dog,狗\nice cream,冰淇淋,,",
		"side by side, numbered":   "1,cat,猫,3,dog,狗\n2,ice cream,冰淇淋,,,",
		"side by side, typed":      "cat 猫\tice cream 冰淇淋\tdog 狗",
		"Anki with ids":            "#separator:Semicolon\n#html:true\n#guid column:1\n#columns:id;Front;Back\nab;cat;<span style=\"x\">猫</span>\ncd;\"ice&nbsp;cream\";\"<div>冰淇淋</div>\n\"\nef;{{c1::dog::pet}};\"&#29399;\"",
		"Anki with no headers":     "cat\t<b>猫</b>\nice cream[sound:i.mp3]\t冰淇淋<br>\ndog\t<ruby>狗<rt>gǒu</rt></ruby>",
	} {
		if got := read(text, Options{}); got != "cat=猫 | ice cream=冰淇淋 | dog=狗" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestReadingsAndSpellingsArePassedOver(t *testing.T) {
	for _, text := range []string{
		"马,mǎ,horse\n你好,nǐ hǎo,hello\n男人,nánrén,man",
		"马,ma,horse\n你好,ni hao,hello\n男人,nanren,man",
		"mǎ,马,horse\nnǐ hǎo,你好,hello\nnánrén,男人,man",
		"马\t馬\tma3\tmǎ\thorse\n你好\t你好\tni3hao3\tnǐhǎo\thello\n男人\t男人\tnan2ren2\tnánrén\tman",
		"马 馬 ma3 mǎ horse\n你好 你好 ni3 hao3 nǐ hǎo hello\n男人 男人 nan2ren2 nánrén man",
		"马 mǎ horse\n你好 nǐ hǎo hello\n男人 nán rén man",
		"1. 马 (mǎ) horse\n2. 你好（nǐ hǎo）- hello\n3. 男人 (nánrén): man",
		"马 - mǎ - horse\n你好 - nǐ hǎo - hello\n男人 - nánrén - man",
		"马 馬 [ma3] /horse/\n你好 你好 [ni3 hao3] /hello/\n男人 男人 [nan2 ren2] /man/",
		"马horse\n你好 hello\n男人 man",
		"id,hanzi,pinyin,english\nx1,马,mǎ,horse\nx2,你好,nǐ hǎo,hello\nx3,男人,nánrén,man",
		"a81Kx,马,うま,uma,horse,JLPT_5\nb7Qz2,你好,こんにちは,konnichiwa,hello,JLPT_5\nc3Rr9,男人,おとこ,otoko,man,JLPT_4",
	} {
		if got := read(text, Options{}); got != "马=horse | 你好=hello | 男人=man" {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestWhatOnlyLooksLikeClutterIsKept(t *testing.T) {
	for text, want := range map[string]string{
		"\"a, b\",c\n12\",foot":                                   `a, b=c | 12"=foot`,
		"1,5;3/2\n0,5;1/2":                                        "1,5=3/2 | 0,5=1/2",
		"1,one\n2,two\n21,twenty one":                             "1=one | 2=two | 21=twenty one",
		"1\tGeorge Washington\n2\tJohn Adams":                     "1=George Washington | 2=John Adams",
		"1 one\n2 two\n3 three":                                   "1=one | 2=two | 3=three",
		"1 o'clock,一点\n2 o'clock,两点":                              "1 o'clock=一点 | 2 o'clock=两点",
		"7 - 3,4\n10 - 2,8":                                       "7 - 3=4 | 10 - 2=8",
		"1,7×8,56\n2,6×7,42":                                      "7×8=56 | 6×7=42",
		"7 × 8 = 56\n6 + 7 = 13":                                  "7 × 8=56 | 6 + 7=13",
		"3:00,three\n4:30,half past four":                         "3:00=three | 4:30=half past four",
		"1.5,3/2\n2.5,5/2":                                        "1.5=3/2 | 2.5=5/2",
		"<b>,bold\n<br>,break\n&amp;,and\na < b,less":             "<b>=bold | <br>=break | &amp;=and | a < b=less",
		"x = 2,two\n9 - 3,six\n1+2,three\n2×2,four":               "x = 2=two | 9 - 3=six | 1+2=three | 2×2=four",
		"Wait - what?,什么？\nYes: me.,是我。":                          "Wait - what?=什么？ | Yes: me.=是我。",
		"#,hash\n#fff,white":                                      "#=hash | #fff=white",
		"A,a\nB,b\nC,c":                                           "A=a | B=b | C=c",
		"妈,mā\n马,mǎ":                                              "妈=mā | 马=mǎ",
		"妈 mā\n你好 nǐ hǎo":                                         "妈=mā | 你好=nǐ hǎo",
		"猫 māo,cat\n狗 gǒu,dog":                                    "猫 māo=cat | 狗 gǒu=dog",
		"cat,/kæt/\ndog,/dɒɡ/":                                    "cat=/kæt/ | dog=/dɒɡ/",
		"run,v.\ncat,n.":                                          "run=v. | cat=n.",
		"Lesson 1,第一课\nLesson 2,第二课":                              "Lesson 1=第一课 | Lesson 2=第二课",
		"big,small\nquestion,answer\nup,down":                     "big=small | question=answer | up=down",
		"汉字,拼音,组词\n马,mǎ,马上\n天,tiān,天空":                            "马=mǎ | 天=tiān",
		"T-shirt T恤\nApril 4月\nhe/she/it 他\nOK 好":                 "T-shirt=T恤 | April=4月 | he/she/it=他 | OK=好",
		"T恤 T-shirt\n卡拉OK karaoke\n猫 cat":                         "T恤=T-shirt | 卡拉OK=karaoke | 猫=cat",
		"I like art. 我喜欢艺术。\nHello, Tom! 你好，汤姆！":                  "I like art.=我喜欢艺术。 | Hello, Tom!=你好，汤姆！",
		"\"Hi,\" he said\tgreeting\nbye\tfarewell":                `"Hi," he said=greeting | bye=farewell`,
		"cat chat\ndog chien":                                     "cat=chat | dog=chien",
		"ice cream   glace\nhot dog     saucisse":                 "ice cream=glace | hot dog=saucisse",
		"cat кошка\nice cream мороженое":                          "cat=кошка | ice cream=мороженое",
		"the cat\nle chat\n\nthe big dog\nun gros chien":          "the cat=le chat | the big dog=un gros chien",
		"colour,color,Farbe\ngrey,gray,grau\ncentre,center,Mitte": "colour=Farbe | grey=grau | centre=Mitte",
		"cat.png,cat\ntheme:3,dog":                                "cat.png=cat | theme:3=dog",
		"#html:true\n<img src=\"cat.jpg\">\tcat":                  "cat.jpg=cat",
	} {
		if got := read(text, Options{}); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestSenses(t *testing.T) {
	long := strings.Repeat("很长的意思，", 15)
	for text, want := range map[string]string{
		"window [ˈwɪndəʊ] n. 窗户;窗口":                                 "window=窗户;窗口",
		"大--小  上--下\n多--少  左--右":                                    "大=小 | 多=少 | 上=下 | 左=右",
		"fly\tv. 飞\\nn. 苍蝇":                                         "fly=飞；苍蝇",
		"big 大的,巨大的\nsmall 小的,少的":                                   "big=大的,巨大的 | small=小的,少的",
		"big,大的;巨大的\nsmall,小的;少的":                                   "big=大的;巨大的 | small=小的;少的",
		"big,大的,巨大的\ncat,猫":                                         "big=大的,巨大的 | cat=猫",
		"big,large; huge\nsmall,little; tiny":                       "big=large; huge | small=little; tiny",
		"big - large, huge\nsmall - little, tiny":                   "big=large, huge | small=little, tiny",
		"big: large; huge\nsmall: little; tiny":                     "big=large; huge | small=little; tiny",
		"大 big, large\n小 small, little":                             "大=big, large | 小=small, little",
		"big adj. large, huge\nrun v. go fast; n. a jog":            "big=large, huge | run=go fast; a jog",
		"fly (flew, flown) [flaɪ] vi. & vt. 飞 n.苍蝇":                 "fly=飞；苍蝇",
		"use   [ju:z,ju:s]   vt.  使用,利用n.  用途\nox    [ɔks]   n.  牛": "use=使用,利用；用途 | ox=牛",
		"-er (构成名词)1.做事的人2. 工具\n-less没有…的":                          "-er=(构成名词)做事的人；工具 | -less=没有…的",
		"a\t" + long: "a=很长的意思，很长的意思",
		"守\tkeep; guard (a gate); abide by the law; observe a custom; stay close to": "守=keep; guard (a gate)",
		"cell\t" + strings.Repeat("the unit of life ", 6):                            "cell=the unit of life the unit of life the unit of life the unit…",
	} {
		if got := read(text, Options{}); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestSections(t *testing.T) {
	for text, want := range map[string]string{
		"Unit 1 My pets\ncat 猫\n第二单元\ndog 狗":             "<Unit 1 My pets> | cat=猫 | <第二单元> | dog=狗",
		"Unit 1\ncat chat\nUnit 2\ndog chien\nox boeuf":  "<Unit 1> | cat=chat | <Unit 2> | dog=chien | ox=boeuf",
		"## Pets\ncat - 猫\n## Food\negg - 蛋\nox - 牛":     "<Pets> | cat=猫 | <Food> | egg=蛋 | ox=牛",
		"cat,猫\ndog,狗\n,\nFood,\negg,蛋":                  "cat=猫 | dog=狗 | <Food> | egg=蛋",
		"单元,单词,释义\n一,cat,猫\n,dog,狗\n二,egg,蛋":             "<一> | cat=猫 | dog=狗 | <二> | egg=蛋",
		"Unit 1,cat,猫\nUnit 1,dog,狗\nUnit 2,egg,蛋":       "<Unit 1> | cat=猫 | dog=狗 | <Unit 2> | egg=蛋",
		"#deck column:1\nPets\tcat\t猫\nFood\tegg\t蛋":     "<Pets> | cat=猫 | <Food> | egg=蛋",
		"Unit 1,,,Unit 2,\ncat,猫,,egg,蛋\ndog,狗,,tea,茶":   "<Unit 1> | cat=猫 | dog=狗 | <Unit 2> | egg=蛋 | tea=茶",
		"Unit 1,,,\ncat,猫,dog,狗\nUnit 2,,,\negg,蛋,tea,茶": "<Unit 1> | cat=猫 | dog=狗 | <Unit 2> | egg=蛋 | tea=茶",
	} {
		if got := read(text, Options{}); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestDoubtsAreTold(t *testing.T) {
	const mend = "; give each row a word and its partner, or remove it"
	const part = "; put each word and its partner on one line, with a tab or a comma between them"
	for _, c := range []struct {
		text    string
		options Options
		want    string
	}{
		{"a,b\ncat\nd,e\n,dog\nf,g", Options{}, "a=b | d=e | f=g\nw:2: warning: 2 rows give no pair and are skipped: lines 2 \"cat\", 4 \"dog\"" + mend},
		{"a,b\n\"c,d\ne,f", Options{}, "a=b | e=f\nw:2: warning: 1 row gives no pair and is skipped: line 2 \"\\\"c d\"" + mend},
		{"a,b\nc," + strings.Repeat("d", 61), Options{}, "a=b\nw:2: warning: 1 row gives no pair and is skipped: line 2 \"c " + strings.Repeat("d", 38) + "…\"" + mend},
		{"cat\ndog\nox", Options{}, "w:1: no row of the list has two words" + part},
		{"1.\tcat\n2.\tdog", Options{}, "w:1: no row of the list has two words" + part},
		{"ox,牛\ncat\ndog\nhen", Options{}, "w:2: only 1 of the list's 4 rows give a pair" + part},
		{"This pack is for my class.\nPlease do not share it with others.", Options{}, "w:1: no row of the list has two words" + part},
		{" \n", Options{}, "w:1: the list is empty" + part},
		{"a,b", Options{Columns: [2]int{1, 5}}, "w:1: no row of the list has two words; check the choice of columns"},
		{"1,a,b\n2,c,d", Options{Columns: [2]int{3, 2}}, "b=a | d=c"},
		{"马 馬 ma3 mǎ horse\n猫 貓 mao1 māo cat", Options{Columns: [2]int{2, 4}}, "馬=mǎ | 貓=māo"},
		{"Tier,Name\na,b", Options{Header: HasHeader}, "a=b"},
		{"word,meaning\na,b", Options{Header: NoHeader}, "word=meaning | a=b"},
		{"left,right\nup,down", Options{}, "left=right | up=down\nw:1: warning: \"left\" and \"right\" may be a header, but are taken as a pair; add `header: true` or `header: false` to the level"},
		{"动物,叫法\ncat,猫\ndog,狗\nox,牛", Options{}, "cat=猫 | dog=狗 | ox=牛\nw:1: warning: \"动物\" and \"叫法\" are unlike the rows below, so they are taken as a header; add `header: true` or `header: false` to the level"},
		{"go,went,gone\nsee,saw,seen\nfly,flew,flown", Options{}, "go=went | see=saw | fly=flew\nw:1: warning: columns 1 and 2 are taken, but column 3 would do as well; name the columns in a first row, or choose them, as in `columns: [1, 3]`"},
		{"1,/kæt/,n.,猫\n2,/dɒɡ/,n.,狗", Options{}, "/kæt/=猫 | /dɒɡ/=狗\nw:1: warning: columns 2 and 4 are taken, but they do not look like words and meanings; name the columns in a first row, or choose them, as in `columns: [2, 4]`"},
		{strings.Repeat("\n", mostLines+1), Options{}, "w: the list is longer than the limit of 50000 pairs; split it into several lists"},
	} {
		if got := read(c.text, c.options); got != c.want {
			t.Errorf("%.60q:\n got %s\nwant %s", c.text, got, c.want)
		}
	}
	if list, _ := Read("w", "猫,māo,cat\n狗,gǒu,dog", Options{}); fmt.Sprint(list.Notes) != `[Chose columns 1 ("猫") and 3 ("cat") of 3.]` {
		t.Error(list.Notes)
	}
}

func dictionary(entries int) string {
	var text strings.Builder
	for i := range entries {
		fmt.Fprintf(&text, "word%d [wɜːd] n. 第%[1]d个词;话语,消息 vt. 措辞\n", i)
	}
	return text.String()
}

func TestALongListLoads(t *testing.T) {
	list, problems := Read("w", dictionary(10_000)+"stray\n"+strings.ReplaceAll(dictionary(10_000), "word", "term"), Options{})
	if len(list.Pairs) != 20_000 || len(problems) != 1 || problems[0].Line != 10_001 || problems.HasErrors() {
		t.Errorf("%d pairs: %s", len(list.Pairs), problems)
	}
}

func BenchmarkDictionary(b *testing.B) {
	text := dictionary(20_000)
	for b.Loop() {
		Read("w", text, Options{})
	}
}

func TestWrittenCellsAreTextAndReadBack(t *testing.T) {
	rows := [][]string{{"Word", "Meaning"}, {"=1+1", "two"}, {"-ing", "@once"}, {"a;=b", `say "+"`}, {"\t+cmd", "＝x"}}
	want := "\ufeffWord,Meaning\r\n'=1+1,two\r\n'-ing,'@once\r\n\"a;=b\",\"say \"\"+\"\"\"\r\n'+cmd,'＝x\r\n"
	if got := string(CSV(rows)); got != want {
		t.Errorf("%q", got)
	}
	document, _ := Decode("w.csv", CSV(rows), "")
	for _, text := range []string{document.Text, TSV(rows)} {
		if got := read(text, Options{}); got != `=1+1=two | -ing=@once | a;=b=say "+" | +cmd=＝x` {
			t.Error(got)
		}
	}
}

func TestAnyTextGivesOnlyWordsThatFit(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		_, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")
	}
	pieces := strings.Split("cat|猫|馬|mǎ|ma3|n.|[æ]|/|[|]|(|)|（|\"|,|;|\t|\n|\n|\n| |  | - |：|1.|2|Unit 1|A|<b>|</b>|&#27;|#html:true\n|#columns:|sep=|word|\u3000|\u00a0|---|…|[sound:a.mp3]|OK", "|")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 60).Draw(t, "text"), "")
		list, _ := Read("w", text, Options{Header: Header(rapid.IntRange(0, 2).Draw(t, "header"))})
		for _, pair := range list.Pairs {
			for _, word := range pair.Words {
				if !Fits(word) || word != Tidy(word) {
					t.Fatalf("%q gave %q", text, word)
				}
			}
		}
	})
}
