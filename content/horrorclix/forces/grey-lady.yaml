version: 1
name: Grey Lady
summary: A racer, on its own.
monsters: [grey-lady]
