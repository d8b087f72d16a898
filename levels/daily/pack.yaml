title: {en: Daily, zh: 每日一局}
intro:
  en: One deal a day, the same for everyone. Keep your streak.
  zh: 每天一局，人人相同。看你能连续几天。
icon: calendar
position: 4
