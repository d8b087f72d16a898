title: {en: New Rules, zh: 花样玩法}
intro: {en: Each level changes the game with a short Lua plugin., zh: 每一关都用一小段 Lua 插件改变玩法。}
icon: code
position: 7
levels: [sprint, streak, thaw, vault, fog, tens, sushi, tumble, fuse, harvest, budget, flowers, tide, hourglass,
  cargo, layer-cake, rainbow, toolbox, wormhole, trio, warehouse, nest, journey, reef]
