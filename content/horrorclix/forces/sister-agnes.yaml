version: 1
name: Sister Agnes
summary: A racer, on its own.
monsters: [sister-agnes]
