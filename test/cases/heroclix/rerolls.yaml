version: 1
game: heroclix
cases:
  - name: The active player has the first chance, and the roll stands when both pass
    position:
      figures:
        hero: { at: C4, powers: [probability-control] }
        foe: { seat: 1, at: D4, powers: [probability-control] }
    play:
      - hero close foe
      - [3, 4]
      - expect: { prompt: reroll, seat: 0 }
      - keep
      - expect: { prompt: reroll, seat: 1 }
      - keep
    expect: { foe: { click: 3 } }

  - name: After a reroll, a player who had passed has the chance again
    position:
      figures:
        hero: { at: C4, powers: [probability-control] }
        foe: { seat: 1, at: D4, powers: [probability-control] }
    play: [hero close foe, [3, 4], keep, probability-control:foe, [1, 2], probability-control:hero, [4, 5]]
    expect: { prompt: figure, foe: { click: 3 } }

  - name: Only the final roll can be a critical, or doubles
    position:
      figures:
        hero: { at: C4, powers: [probability-control] }
        foe: { seat: 1, at: D4, powers: [probability-control] }
    play: [hero close foe, [1, 1], probability-control:hero, [6, 6], probability-control:foe, [3, 4]]
    expect: { prompt: figure, hero: { click: 1 }, foe: { click: 3 } }
