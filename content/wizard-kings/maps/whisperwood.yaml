version: 1
name: Whisperwood
hexes: |
  f f . . f f
   f f . f f m
  f . . o . f
   . . f . . .
  f f . . f f
   . f . s . .
  ~ ~ . s ~ ~
   ~ ~ ~ ~ ~ ~
cities:
  - { name: Elderbough, at: C4, value: 3 }
  - { name: Mosslight, at: B2, value: 2 }
  - { name: Mirrormere, at: E3, value: 2 }
  - { name: Willowquay, at: C7, value: 2 }
  - { name: Heron Point, at: F6, value: 1 }
roads:
  - A4 B4 C4 D4 E4 F4
  - C4 C3 B2
  - C3 C2 D1
  - D4 E3
  - C4 D5 C6 C7
  - E4 F5 F6
sides:
  river: C4-D4 D4-D5 D5-E5 D5-D6 C6-D6 C6-D7 C7-D7
