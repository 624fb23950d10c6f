version: 1
name: Straw Man
summary: A racer of 50 points. Only a scarecrow, until it has killed.
monsters: [straw-man]
