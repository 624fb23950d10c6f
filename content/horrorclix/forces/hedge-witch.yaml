version: 1
name: Hedge Witch
summary: A racer of 65 points. Keeps her distance, on a broom.
monsters: [hedge-witch]
