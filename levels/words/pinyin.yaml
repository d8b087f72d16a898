name: {en: Pinyin, zh: 拼音}
intro:
  en: Join each character to its pinyin. Mind the tones.
  zh: 把汉字和拼音连起来，注意声调。
size: 6x6
stars: [250, 350]
pairs:
  - [妈, mā]
  - [马, mǎ]
  - [买, mǎi]
  - [卖, mài]
  - [十, shí]
  - [是, shì]
  - [四, sì]
  - [书, shū]
  - [树, shù]
  - [水, shuǐ]
  - [睡, shuì]
  - [山, shān]
  - [三, sān]
  - [鱼, yú]
  - [雨, yǔ]
  - [花, huā]
  - [画, huà]
  - [天, tiān]
  - [田, tián]
  - [人, rén]
  - [月, yuè]
  - [火, huǒ]
