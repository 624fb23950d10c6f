version: 1
name: Harvest Jack
summary: A racer, on its own.
monsters: [harvest-jack]
