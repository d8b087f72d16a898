name: {en: Haystack, zh: 草垛}
intro:
  en: Tiles fall. Picture where they will land before you pull.
  zh: 牌会下落，动手前先想好它们会落在哪儿。
turned_intro:
  en: Tiles slide left. Picture where they will land before you pull.
  zh: 牌会向左滑。动手之前，先想好它们会停在哪里。
theme: fruit
layout: |
  .3632.
  434275
  415213
  741126
stars: [110, 110]
gravity: down
stuck: lose
shuffles: 0
hints: 1
