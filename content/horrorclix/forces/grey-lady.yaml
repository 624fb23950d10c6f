version: 1
name: Grey Lady
summary: A racer of 70 points. Walks through walls, and borrows the bodies of the weary.
monsters: [grey-lady]
