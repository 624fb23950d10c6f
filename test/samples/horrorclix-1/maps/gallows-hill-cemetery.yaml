version: 1
name: Gallows Hill Cemetery
summary: Open lawns, a pond and three gray tombs, with a lane round the outside.
look: graveyard
terrain: |
  . . . . . . . % . . . . # . . . . . . .
  . . . . . . . % % . . . # . . % . . . .
  . . . . . . . . . . . . . . . % . . . .
  . . . . % . . . . . . . . . . . . . . .
  % % . . % . . . . . . . . . . . . # # .
  . % . . . . . . . . . . # . . . . . . .
  . . . . . . . . . . ~ . . . . . . . . .
  . # . . . . . . . ~ ~ ~ . . . . . . % %
  . # . . % . . . . ~ ~ . . . . . . % % .
  . . . . % . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . % . . . . .
  . . . . . . # . . . % % . . % . . . . .
  . . . . . . # . . . . % . . . . . . . .
gray: [F5:H7, L4:O7, F9:H10]
walls:
  [
    F5:H5 north,
    F7:H7 south,
    F5:F7 west,
    H5:H7 east,
    L4:O4 north,
    L7:O7 south,
    L4:L7 west,
    O4:O7 east,
    F9:H9 north,
    F10:H10 south,
    F9:F10 west,
    H9:H10 east,
  ]
doors: ["E6|F6", "H6|I6", "K5|L5", "N7|N8", "N3|N4", "E10|F10", "H10|I10"]
windows: ["G4|G5", "O5|P5"]
tombstones: [F2, J2, J4, Q6, P9, M10, M12, C6, D8]
trees: [K1, Q8, C9, N9, I13]
victims: [F3, K3, N2, S6, Q9, P12, J11, E12, A8, D5, G6, N5]
