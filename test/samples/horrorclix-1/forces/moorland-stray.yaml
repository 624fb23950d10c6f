version: 1
name: Moorland Stray
summary: A racer, on its own.
monsters: [moorland-stray]
