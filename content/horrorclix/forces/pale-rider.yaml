version: 1
name: Pale Rider
summary: A racer, on its own.
monsters: [pale-rider]
