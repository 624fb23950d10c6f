version: 1
name: Mister Giggles
summary: A racer of 55 points. Not always on your side, and never on his own.
monsters: [mister-giggles]
