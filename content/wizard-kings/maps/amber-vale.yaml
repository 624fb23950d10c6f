version: 1
name: Amber Vale
hexes: |
  m m f . . f
   f . . . f f
  f . . . . .
   . . . . . .
  . f . . . s
   f . . . . s
  ~ . ~ ~ . ~
   ~ ~ ~ ~ ~ ~
cities:
  - { name: Ambergate, at: C4, value: 3 }
  - { name: Thornby, at: B2, value: 1 }
  - { name: Harrow, at: E3, value: 3 }
  - { name: Gullhaven, at: B7, value: 1 }
  - { name: Reedmouth, at: E6, value: 2 }
roads:
  - A4 B4 C4 D4 E4 F4
  - C4 C3 B2
  - D4 E3 D2 D1
  - C4 C5 B6 B7
  - D4 E5 E6
sides:
  river: C1-C2 D1-C2 C2-D2 D2-D3 D3-E3 D3-D4 C4-D4 D4-D5 D5-E5 D5-D6 C6-D6
