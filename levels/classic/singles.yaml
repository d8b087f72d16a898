name: {en: Single Pairs, zh: 一眼千寻}
intro: {en: Each picture occurs twice. No line is needed., zh: 每种图案只有一对，不用连线，找到就能消除。}
theme: shapes
size: 20x12
pictures: 120
turns: free
