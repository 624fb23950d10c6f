version: 1
name: Gargoyle
icon: gargoyle
summary: Was a statue when you came in.
kind: spawn
points: 33
dial:
  - [8 flight, 9, 16 magic-immunity, 2 berserk-heroclix]
  - [8 flight, 9, 16 magic-immunity, 2 berserk-heroclix]
  - [7 flight, 8, 15 magic-immunity, 2 berserk-heroclix]
  - [7 flight, 8, 15 magic-immunity, 2]
  - [6, 7, 14 toughness, 2]
  - [6, 7, 13 toughness, 1]
