version: 1
game: horrorclix
cases:
  - name: Each other member beside the target adds 1
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, cabal: Moon }
        Hag: { seat: 1, at: E4 }
        Imp: { at: F4, cabal: Moon, cabal-powers: [pack-tactics] }
        Jinx: { at: E5 }
    play:
      - ghoul close hag
      - [2, 3]
    expect: { hag: { click: 3 }, events: [{ type: attacked, attack: 11 }] }
