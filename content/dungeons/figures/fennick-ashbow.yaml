version: 1
name: Fennick Ashbow
icon: woman-elf-face
summary: Has two arrows in the air before the first lands.
kind: hero
points: [25, 34, 43, 53, 64]
range: 10
arrows: 2
dial:
  - [9 bound, 12, 17, 4 pierce]
  - [9 bound, 12, 16, 3 pierce]
  - [8 bound, 11, 16, 3 pierce]
  - [8 bound, 11, 15, 3 pierce]
  - [8, 10, 15, 2 pierce]
  - [8, 9, 14, 2 pierce]
  - [7, 9, 14, 2 pierce]
  - [7, 8, 13, 2]
  - [6, 7, 12, 1]
  - [4, 0, 10, 0]
