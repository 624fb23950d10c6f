version: 1
name: Hedge Witch
summary: A racer, on its own.
monsters: [hedge-witch]
