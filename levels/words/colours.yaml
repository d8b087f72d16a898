name: {en: Colours, zh: 颜色}
intro:
  en: Join each colour to its name in Chinese.
  zh: 把颜色的英文和中文连起来。
size: 6x4
stars: [150, 250]
pairs:
  - [red, 红色]
  - [orange, 橙色]
  - [yellow, 黄色]
  - [green, 绿色]
  - [blue, 蓝色]
  - [purple, 紫色]
  - [pink, 粉色]
  - [brown, 棕色]
  - [black, 黑色]
  - [white, 白色]
  - [grey, 灰色]
  - [gold, 金色]
