name: {en: Make Ten, zh: 凑十}
intro: {en: Join two numbers that add up to 10., zh: 把加起来等于 10 的两个数连起来。}
size: 12x6
pictures: 9
time: 4:00
rules: [{sum: {total: 10}}]
