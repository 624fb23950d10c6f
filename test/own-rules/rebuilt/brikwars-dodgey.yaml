version: 1
game: brikwars
name: Dodgey
when: being-hit
if:
  unit: { has: dodgey }
  hit: { ranged: yes, blast: no }
roll: { dice: 1d6, at-least: 5 }
do: avoid
