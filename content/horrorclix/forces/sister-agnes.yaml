version: 1
name: Sister Agnes
summary: A racer of 70 points. Gets the living out of the way, and shoots what is left.
monsters: [sister-agnes]
