version: 1
game: dungeons
cases:
  - name: Each other member beside the target adds 1
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true, cabal: Moon }
        ally: { seat: 0, at: D2, monster: true, cabal: Moon, cabal-powers: [pack-tactics] }
        third: { seat: 0, at: C1 }
        orc: { at: C2 }
    play:
      - hero close orc
      - [3, 3]
    expect: { events: [{ type: attacked, attack: 9 }] }
