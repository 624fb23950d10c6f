version: 1
name: Moorland Stray
summary: A racer of 75 points. A lean dog until it tastes a victim, and then a werewolf.
monsters: [moorland-stray]
