version: 1
name: Stitchwork
summary: A racer, on its own.
monsters: [stitchwork]
