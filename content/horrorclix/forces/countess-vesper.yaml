version: 1
name: Countess Vesper
summary: A racer, on its own.
monsters: [countess-vesper]
