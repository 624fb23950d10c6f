version: 1
game: dungeons
cases:
  - name: It deals 1, and on a 4 freezes until an idle activation
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8, damage: 3 magic-freeze }
        orc: { at: E1 }
    play:
      - hero magic-freeze orc
      - [3, 4]
      - [4]
      - end-turn
      - [1]
      - orc move
      - refuse: [H1]
      - G1
      - expect: { orc: { click: 1, conditions: [frozen] } }
      - done end-turn end-turn
      - [1]
      - orc done
    expect: { orc: { conditions: [] } }
  - name: A 3 does not freeze
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8, damage: 3 magic-freeze }
        orc: { at: E1 }
    play:
      - hero magic-freeze orc
      - [3, 4]
      - [3]
    expect: { orc: { conditions: [] } }
  - name: Nor does a shot at two targets
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8, arrows: 2, damage: 3 magic-freeze }
        orc: { at: E1 }
        rat: { at: A5 }
    play:
      - hero magic-freeze orc rat
      - [3, 4]
    expect: { orc: { click: 1, conditions: [] }, roll: null }
