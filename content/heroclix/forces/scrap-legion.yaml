version: 1
name: Scrap Legion
summary: 300 points. A generic theme of six Robots, one of them by its own card.
figures: [dynamo, cannonade, piston, tinker, mender, gnat]
