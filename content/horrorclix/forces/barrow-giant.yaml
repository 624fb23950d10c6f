version: 1
name: Barrow Giant
summary: A racer of 120 points. Steps over boulders, and reaches over your head.
monsters: [barrow-giant]
