version: 1
game: horrorclix
cases:
  - name: A dial power works only while it shows
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, click: 2, dial: [[8 ghost, 10, 16, 2], [8, 10, 16, 2]] }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul
      - refuse: [ghost]
      - offer: [move]

  - name: A continuous power works on every click
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, click: 5, continuous: [ghost] }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul
      - offer: [ghost, move]

  - name: One dependent power goes with an action
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, continuous: [exploit, rend] }
        Hag: { seat: 1, at: E4, tokens: 2, defense: 16 unstoppable }
    play:
      - ghoul close:exploit hag
      - [3, 3]
    expect: { hag: { click: 4 } }

  - name: A cabal power reaches friends with the symbol, and nobody else
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, cabal: Moon, cabal-powers: [pack-tactics] }
        Hag: { seat: 1, at: L5, cabal: Moon }
        Imp: { at: A8, cabal: Moon }
        Jinx: { at: B8, cabal: Hive }
    expect: { imp: { powers: [pack-tactics] }, jinx: { powers: [] }, hag: { powers: [] } }
