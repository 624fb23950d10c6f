version: 1
name: Fen
hexes: |
  . s
   . ~
cities:
  - { name: Stilts, at: A1, value: 2 }
  - { at: B1, value: 1 }
roads: [A1 B1]
sides:
  river: A1-A2
