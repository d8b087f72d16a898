name: {en: Tumble, zh: 天旋地转}
intro: {en: "Gravity turns after each match: down, left, up, right.", zh: 每次消除后重力都会转向：下、左、上、右。}
size: 8x8
pictures: 16
time: 3:30
rules: [rotate]
