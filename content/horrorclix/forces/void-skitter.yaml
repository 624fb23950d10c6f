version: 1
name: Void Skitter
summary: A racer of 70 points. Quick, clinging, and unwise to cut.
monsters: [void-skitter]
