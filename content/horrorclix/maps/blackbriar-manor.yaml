version: 1
name: Blackbriar Manor
summary: Four rooms and a hall under one roof, ringed by a gallery.
look: manor
terrain: |
  . . . . . . . . . % % . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . # . . . . . . # . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . % . . . . . . . . . . . % . . .
  % . . . % . . . . . . . . . . . . . . .
  % . . . . . . . . # # . . . . . . . % .
  . . . . . . . . . # # . . . . . . . % .
  . . . . . % . . . . . . . . . % . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . # . . . . . . # . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . % % . . . . . . . . .
indoor: [A1:T13]
walls:
  [D4:Q4 north, D10:Q10 south, D4:D10 west, Q4:Q10 east, G4:G10 east, M4:M10 east, D7:G7 south, N6:Q6 south]
doors:
  [
    "E3|E4",
    "J3|J4",
    "P3|P4",
    "E10|E11",
    "K10|K11",
    "P10|P11",
    "C6|D6",
    "Q8|R8",
    "G5|H5",
    "G9|H9",
    "M5|N5",
    "M9|N9",
    "F7|F8",
    "O6|O7",
  ]
windows: ["C9|D9", "Q5|R5", "G7|H7", "M7|N7"]
victims: [F2, O2, F6, E9, I5, L5, I9, L9, O5, O8, F12, O12]
