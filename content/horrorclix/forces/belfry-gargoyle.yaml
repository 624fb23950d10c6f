version: 1
name: Belfry Gargoyle
summary: A racer of 80 points. Stone wings, and a stone hide.
monsters: [belfry-gargoyle]
