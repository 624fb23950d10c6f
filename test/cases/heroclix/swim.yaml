version: 1
game: heroclix
cases:
  - name: Water neither stops it nor halves its speed, but hindering terrain stops it
    position:
      map:
        terrain: |
          ~ . ~ . . . % . . .
      figures:
        hero: { at: A1, symbols: [swim] }
        foe: { seat: 1, at: J1 }
    play:
      - hero move
      - offer: G1
      - refuse: H1

  - name: In water it has +1 defense against range attacks
    position:
      map:
        terrain: |
          . . . . ~
          . . . . .
      figures:
        hero: { at: A1, range: 6, targets: 2 }
        wet: { seat: 1, at: E1, symbols: [swim] }
        dry: { seat: 1, at: E2, symbols: [swim] }
    play: [hero range wet dry, [2, 4]]
    expect: { wet: { click: 1 }, dry: { click: 3 } }

  - name: It has none against close attacks
    position:
      map:
        terrain: |
          . ~
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: B1, symbols: [swim] }
    play: [hero close foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: The bonus is a setting, for those whose card says otherwise
    rules: { swim: { defense: 2 } }
    position:
      map:
        terrain: |
          . . . . ~
      figures:
        hero: { at: A1, range: 6 }
        wet: { seat: 1, at: E1, symbols: [swim] }
    play: [hero range wet, [3, 4]]
    expect: { wet: { click: 1 }, hero: { tokens: 1 } }
