version: 1
name: Stitchwork
summary: A racer of 85 points. Slow, hard to hurt, and harder to stand in front of.
monsters: [stitchwork]
