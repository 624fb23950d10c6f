version: 1
game: heroclix
name: Toughness
when: reducers
if:
  figure: { has: toughness }
do: { reduce: 1 }
