version: 1
name: Harvest Jack
summary: A racer of 65 points. Waits in the long grass with a sickle.
monsters: [harvest-jack]
