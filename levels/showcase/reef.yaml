name: {en: Captain Ink, zh: 墨墨船长}
intro: {en: Bent lines hit harder. A match beside an inked tile washes it clean., zh: 连线拐弯越多，打得越疼。在墨迹旁边消除就能洗掉它。}
size: 8x8
pictures: 12
spread: true
time: 3:00
rules: [{boss: {health: 54}}]
