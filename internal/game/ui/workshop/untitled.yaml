size: 12x8
pictures: 12
spread: true
