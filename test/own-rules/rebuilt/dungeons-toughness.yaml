version: 1
game: dungeons
name: Toughness
when: damage-taken
if:
  target: { has: toughness }
  value: { at-least: 2 }
do: { reduce: 1 }
