name: {en: Marathon, zh: 马拉松}
intro:
  en: Matches add time. Each wave adds less, and turns gravity.
  zh: 消除可以加时。每过一波加得更少，重力也会转向。
size: 10x8
pictures: 10
time: 1:00
stars: [1000, 3000, 6000]
gravity: down
refill: endless
script: waves.lua
