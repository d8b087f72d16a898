# A level. Save this file while the game runs, and the board follows. || 这是一个关卡。游戏开着时保存这个文件，棋盘就会跟着变。
# docs/levels.md lists every key. || 所有设置项见 docs/levels.md。
name: "NAME"
intro: {en: Clear the board., zh: 消除所有牌。}

# One character is one cell: `?` a tile, `#` a wall, `_` an empty cell, `.` a gap. || 一个字符就是一格：`?` 是牌，`#` 是墙，`_` 是空位，`.` 是缺口。
# For a plain rectangle, write `size: 10x6` in place of the layout. || 只要普通的长方形，可以不写 layout，改写 `size: 10x6`。
layout: |
  .????????.
  ??????????
  ????##????
  ????##????
  ??????????
  .????????.

# The tiles must divide by this, with an even number of each picture, || 图案种数。牌要能平均分给每种图案，而且每种都是偶数张；
# unless `spread` lets some pictures have one pair more. || 打开 `spread` 后，有些图案可以多一对。
pictures: 13
spread: true

time: 3:00      # or none, for a stopwatch || 写 none 则不限时，只计时
gravity: none   # down, up, left, right, inward, outward and more || 还可以写 down、up、left、right、inward、outward 等

# Plugins change the rules. docs/scripting-reference.md lists them, and docs/scripting.md shows how to write one. || 插件可以改变规则。现成的见 docs/scripting-reference.md，写法见 docs/scripting.md。
# rules: [ice, {time-bonus: {seconds: 3}}]
