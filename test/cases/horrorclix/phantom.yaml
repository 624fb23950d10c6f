version: 1
game: horrorclix
cases:
  - name: A hindered line is blocked
    rule-set: base
    position:
      map:
        terrain: |
          ............
          ............
          ............
          ..%.........
          ............
          ............
          ............
          ............
      monsters:
        Ghoul: { at: A4, range: 6 }
        Hag: { seat: 1, at: E4, defense: 16 phantom }
    play:
      - ghoul
      - refuse: [range]

  - name: A clear line is not
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A4, range: 6 }
        Hag: { seat: 1, at: E4, defense: 16 phantom }
    play:
      - ghoul
      - offer: [range]
