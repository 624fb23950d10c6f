version: 1
name: Border Feud
summary: Two small hosts, two free towns and four turns. Whoever holds the most GP of cities wins.
order: 4
turns: 4
goal: 0
maps:
  - - home: 0
      map:
        name: Westmarch
        hexes: |
          f . .
           . . .
          . . f
           . . .
        cities: [{ name: Highkeep, at: A2, value: 3 }]
        roads: [A2 B2 C2]
    - map:
        name: The Debatable Land
        hexes: |
          . . f
           f . .
          . . f
           f . .
        cities: [{ name: Northfold, at: B1, value: 2 }, { name: Southfold, at: B4, value: 2 }]
    - home: 1
      map:
        name: Eastmarch
        hexes: |
          . . .
           f . .
          . . .
           . . f
        cities: [{ name: Grimhold, at: C3, value: 3 }]
        roads: [A3 B3 C3]
seats:
  - force: feudal
    gold: 25
    blocks: { A2: Great castle(2) }
    marks: { capital: A2 }
  - force: orcs
    gold: 22
    blocks: { I3: Great castle(2) }
    marks: { capital: I3 }
