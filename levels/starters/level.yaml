# A level. Save this file while the game runs, and the board follows.
# docs/levels.md lists every key.
name: "NAME"
intro: {en: Clear the board., zh: 消除所有牌。}

# One character is one cell: ? a tile, # a wall, _ an empty cell, . a gap.
# For a plain rectangle, write `size: 10x6` in place of the layout.
layout: |
  .????????.
  ??????????
  ????##????
  ????##????
  ??????????
  .????????.

# The tiles must divide by this, with an even number of each picture,
# unless `spread` lets some pictures have one pair more.
pictures: 13
spread: true

time: 3:00      # or none, for a stopwatch
gravity: none   # down, up, left, right, inward, outward and more

# Plugins change the rules. docs/scripting-reference.md lists them, and docs/scripting.md shows how to write one.
# rules: [ice, {time-bonus: {seconds: 3}}]
