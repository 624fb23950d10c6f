version: 1
game: heroclix
cases:
  - name: The last side on the map wins, whatever is on the sideline
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, clicks: 1 }
        reserve: { seat: 1, sideline: true }
    play: [hero close foe, [3, 4]]
    expect: { winners: [0] }

  - name: A bystander keeps its side in the game
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, clicks: 1 }
        clerk: { seat: 1, at: H4, bystander: true }
    play: [hero close foe, [3, 4]]
    expect: { winners: null }

  - name: After the last round, more points knocked out wins
    position:
      rounds: 2
      figures:
        hero: { at: C4 }
        pal: { at: C7, clicks: 1, points: 60 }
        foe: { seat: 1, at: D4, clicks: 1 }
        thug: { seat: 1, at: D7 }
    play:
      - hero close foe
      - [3, 4]
      - end-turn
      - thug close pal
      - [3, 4]
      - expect: { winners: null }
      - end-turn
    expect: { winners: [1], scores: [50, 60] }

  - name: Dice settle a tie, and are rolled until they differ
    position:
      rounds: 2
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: H4 }
    play: [end-turn end-turn, [3, 4], [2, 5], [4, 5], [1, 2]]
    expect: { winners: [0] }

  - name: If both sides fall in one action, the points decide
    position:
      figures:
        hero: { at: C4, clicks: 1, tokens: 1, points: 100 }
        foe: { seat: 1, at: D4, clicks: 1 }
    play: [hero close foe, [3, 4]]
    expect: { winners: [1] }

  - name: A knock-out scores for the rest of the game
    position:
      rounds: 2
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, clicks: 1 }
        thug: { seat: 1, at: L8 }
    play: [hero close foe, [3, 4], end-turn end-turn]
    expect: { winners: [0], scores: [50, 0] }
