version: 1
name: The Miller's Cellar
summary: A short solitaire delve, and a start for a campaign. There is a level's worth of gold in it.
order: 7
rounds: 15
dungeon:
  name: The Miller's Cellar
  terrain: |
    # # # # # % . . . . # . . . . # # # # #
    # . . . # . . . . . # . . . . # . . . #
    . . . . . . . . . . . . . . . . . . . .
    # . . . # . . . . . # . . . . # . . . #
    # # # # # . . . ~ ~ # . . . % # # # # #
  chambers: [F1:J5, K1:O5]
  hallways: [A2:E4, P2:T4]
  wooden-doors: ["E3|F3", "J3|K3"]
  entrances: [A3, T3]
chest-pool: [oak-coffer, iron-strongbox]
token-pool: { yellow: 3 }
spares: { hindering: 1, artifact: 1 }
chests: [{ at: I1, treasure: 5 }, { at: N1, treasure: 1 }]
tokens: [{ at: H5 }, { at: N4 }]
seats:
  - { force: lantern-company, entrance: A3 }
tips:
  - when: activate
    text: Pick a Hero, then a square. To open a door, stand in front of it and pick it.
  - when: converted
    text: To attack, pick a Spawn that has a red ring. An attack takes 4 speed points, and ends the activation.
  - when: trap-exposed
    text: A trap must be disarmed or sprung before the chest opens. Working slowly adds 2 to the roll.
  - when: exit-chosen
    text: The exit is open. Only gold that is carried out counts, so leave before the last round is over.
