version: 1
name: Bog Lurker
summary: A racer, on its own.
monsters: [bog-lurker]
