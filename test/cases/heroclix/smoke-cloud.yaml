version: 1
game: heroclix
cases:
  - name: Up to six linked markers go within 4 squares
    position:
      figures:
        hero: { at: A4, powers: [smoke-cloud] }
        foe: { seat: 1, at: L4 }
    play:
      - hero smoke-cloud
      - refuse: F4
      - E4
      - refuse: F4 E6 E4
      - E5 E6 E7 D7 C7
    expect: { prompt: figure, hero: { tokens: 1 }, terrain: { E4: hindering, C7: hindering, B7: clear } }

  - name: Only one marker need be in line of fire, and none goes on blocking terrain
    position:
      map:
        terrain: |
          . . . . . .
          . # . . . .
        walls: [B1|C1, B2|C2]
      figures:
        hero: { at: A1, powers: [smoke-cloud] }
        foe: { seat: 1, at: F1 }
    play:
      - hero smoke-cloud
      - refuse: C1 B2
      - B1 C1 done
    expect: { terrain: { C1: hindering } }

  - name: An enemy in the smoke has -1 attack, and a friend does not
    position:
      figures:
        hero: { at: A4, powers: [smoke-cloud] }
        pal: { at: D5 }
        foe: { seat: 1, at: D4 }
    play: [hero smoke-cloud D4 D5 done]
    expect: { foe: { attack: 9 }, pal: { attack: 10 } }

  - name: It hinders lines of fire, until its player's next turn
    position:
      figures:
        hero: { at: A4, powers: [smoke-cloud] }
        foe: { seat: 1, at: E4, range: 6 }
    play:
      - hero smoke-cloud B4 done end-turn
      - foe range hero
      - [2, 4]
      - expect: { hero: { click: 1 }, terrain: { B4: hindering } }
      - end-turn
    expect: { terrain: { B4: clear } }

  - name: The smoke stays when the power is lost
    position:
      figures:
        hero: { at: A4, tokens: 1, dial: [[8, 10 smoke-cloud, 16, 2], [8, 10, 16, 2]] }
        foe: { seat: 1, at: D4 }
    play: [hero smoke-cloud D4 done]
    expect: { hero: { powers: [] }, terrain: { D4: hindering }, foe: { attack: 9 } }

  - name: The smoke goes when its maker is knocked out
    position:
      figures:
        hero: { at: A4, powers: [smoke-cloud], clicks: 1 }
        pal: { at: A8 }
        foe: { seat: 1, at: B4 }
    play: [hero smoke-cloud A2 done end-turn, foe close hero, [3, 4]]
    expect: { hero: { status: ko }, terrain: { A2: clear } }
