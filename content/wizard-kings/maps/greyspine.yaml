version: 1
name: Greyspine
hexes: |
  . m m . f .
   m m m . . f
  . m m . o .
   . . m . . .
  d . m m . s
   d . . . s s
  ~ . ~ . . ~
   ~ ~ ~ ~ ~ ~
cities:
  - { name: Deepdelve, at: C4, value: 3 }
  - { name: Highforge, at: B2, value: 1 }
  - { name: Tarnside, at: E2, value: 2 }
  - { name: Anvil Bay, at: B6, value: 2 }
  - { name: Fenport, at: D7, value: 2 }
roads:
  - A4 B4 C4 D4 E4 F4
  - B4 C3 B2
  - D4 D3 D2 E2
  - D2 D1
  - B4 B5 B6
  - D4 E5 D6 D7
sides:
  mountain: B3-A4 C5-B6 D5-C6 C2-D2
  river: D4-E4 E4-E5 E5-F5 E5-E6 D6-E6 E6-E7
