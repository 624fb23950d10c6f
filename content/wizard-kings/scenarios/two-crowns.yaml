version: 1
name: Two Crowns
summary: A short war between neighbours. Each starts with a castled Capital; take theirs, or hold 15 GP of cities.
order: 1
turns: 8
maps:
  - [{ map: amber-vale, home: 0 }, { map: cinder-march, home: 1 }]
seats:
  - force: feudal
    gold: 36
    blocks: { C4: Great castle(2) }
    marks: { capital: C4 }
  - force: orcs
    gold: 36
    blocks: { J4: Great castle(2) }
    marks: { capital: J4 }
tips:
  - when: deploy-where
    text: Pick a city, then buy blocks for it. Your opponent will see only their backs.
  - when: move-block
    text: An empty city pays nobody, so leave a block in each. Only two blocks can cross a hexside in a turn, so attack from several sides.
  - when: battle-begins
    text: Blocks fire in letter order, defenders first, one die for each step. The attacker has three rounds to win.
