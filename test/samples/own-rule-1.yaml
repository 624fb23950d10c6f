version: 1
game: heroclix
name: Briars
summary: Briars bite back.
when: after-hit
for: figure
if:
  - attack: { kind: close }
  - round: { at-least: 2 }
  - attacker: { near: { side: friend, within: 1, count: 0 } }
may: true
roll: { dice: 2d6, at-least: 7, at-most: 11 }
do: [{ hurt: 2, to: attacker }]
otherwise: [{ heal: 1 }]
