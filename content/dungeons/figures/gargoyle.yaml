version: 1
name: Gargoyle
icon: gargoyle
summary: Was a statue when you came in.
kind: spawn
points: 33
dial:
  - [8 flight, 10, 16 magic-immunity, 2 berserk-heroclix]
  - [8 flight, 10, 16 magic-immunity, 2 berserk-heroclix]
  - [7 flight, 9, 15 magic-immunity, 2 berserk-heroclix]
  - [7 flight, 9, 15 magic-immunity, 2]
  - [6, 8, 14 toughness, 2]
  - [6, 8, 13 toughness, 1]
