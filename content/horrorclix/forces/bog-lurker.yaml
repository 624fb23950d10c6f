version: 1
name: Bog Lurker
summary: A racer of 60 points. At home in any ditch.
monsters: [bog-lurker]
