version: 1
name: Void Skitter
summary: A racer, on its own.
monsters: [void-skitter]
