version: 1
name: Straw Man
summary: A racer, on its own.
monsters: [straw-man]
