version: 1
game: horrorclix
cases:
  - name: Great Cthulhu is refused
    position:
      monsters:
        Great Cthulhu: { at: D4 }
        Hag: { seat: 1, at: L5 }
    refused: Great Cthulhu is not admitted

  - name: So is the Alien Queen
    position:
      monsters:
        Ghoul: { at: D4 }
        The Alien Queen: { seat: 1, at: L5 }
    refused: Alien Queen is not admitted

  - name: The list can be changed
    rules: { race-entry: { banned: "Imp, hag" } }
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
    refused: Hag is not admitted

  - name: A monster over the limit is refused
    rules: { race-entry: { max-points: 60 } }
    position:
      monsters:
        Ghoul: { at: D4, points: 61 }
        Hag: { seat: 1, at: L5 }
    refused: the limit is 60

  - name: One at the limit is not, and uniques are welcome by default
    rules: { race-entry: { max-points: 60 } }
    position:
      monsters:
        Ghoul: { at: D4, points: 60, unique: true }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul
      - offer: [move]

  - name: Uniques can be refused
    rules: { race-entry: { no-uniques: on } }
    position:
      monsters:
        Ghoul: { at: D4, unique: true }
        Hag: { seat: 1, at: L5 }
    refused: no uniques

  - name: Duplicates across players can be refused
    rules: { race-entry: { no-duplicates: on } }
    position:
      monsters:
        Ghoul: { at: D4 }
        GHOUL: { seat: 1, at: L5 }
    refused: entered twice
