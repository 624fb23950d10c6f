version: 1
name: Mister Giggles
summary: A racer, on its own.
monsters: [mister-giggles]
