version: 1
name: Cinder March
hexes: |
  f . . . m m
   . . d . m m
  . . . d d .
   . . . . . .
  . . m . d d
   s . . . . d
  ~ . ~ ~ . ~
   ~ ~ ~ ~ ~ ~
cities:
  - { name: Cinderhold, at: D4, value: 3 }
  - { name: Crag End, at: E2, value: 1 }
  - { name: Dunmarket, at: B2, value: 3 }
  - { name: Blackstrand, at: E7, value: 1 }
  - { name: Saltwick, at: B6, value: 2 }
roads:
  - A4 B4 C4 D4 E4 F4
  - D4 E3 E2
  - B4 C3 B2 C1 D1
  - D4 D5 D6 E7
  - B4 B5 B6
sides:
  mountain: C5-C4 C5-D5 E2-D2 E2-F3
  river: A5-A6 A6-B5 A6-B6 A6-B7
