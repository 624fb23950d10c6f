version: 1
name: Barrow Giant
summary: A racer, on its own.
monsters: [barrow-giant]
