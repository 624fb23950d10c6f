version: 1
game: brikwars
name: Aura of Kevlar
when: armor
if:
  unit:
    body: minifig
    near: { side: friend-or-self, within: 12, if: { has: aura-of-kevlar } }
do: { add: 1 }
