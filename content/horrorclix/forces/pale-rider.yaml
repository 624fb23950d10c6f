version: 1
name: Pale Rider
summary: A racer of 100 points. In no hurry. Everyone waits for him.
monsters: [pale-rider]
