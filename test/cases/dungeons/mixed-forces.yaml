version: 1
game: dungeons
cases:
  - name: A HorrorClix monster fights as a Hero, and loots
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true }
      chests: { box: { at: C2, trap: safe } }
    play:
      - hero loot box keep
    expect: { hero: { gold: 100 } }
  - name: Off, a monster is refused
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true }
    rules: { mixed-forces: off }
    refused: HorrorClix monsters cannot play
  - name: Two tokens make a figure sit out a turn, and then clear
    position:
      figures:
        hero: { seat: 0, at: B2, tokens: 2 }
        ally: { seat: 0, at: H8 }
      start: turn-start
    play:
      - refuse: [hero]
      - end-turn
      - expect: { hero: { tokens: 0 } }
      - offer: [hero]
  - name: Acting gives no token
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true }
    play:
      - hero move C2 done
    expect: { hero: { tokens: 0 } }
  - name: A card flips on a kill
    position:
      figures:
        hero:
          {
            seat: 0,
            at: B2,
            monster: true,
            other-side: { name: Beast, when: kill, continuous: [unstoppable] },
          }
        orc: { at: C2, clicks: 1 }
    play:
      - hero close orc
      - [3, 4]
    expect: { hero: { flipped: true, abilities: [monster-unstoppable] } }
  - name: An hourglass costs a click, and on defence cannot be attacked
    position:
      figures:
        hero: { seat: 0, at: B2 }
        ghost: { at: C2, monster: true, defense: hourglass }
    play:
      - hero
      - refuse: [close]
      - done end-turn
      - [1]
      - end-turn
    expect: { ghost: { click: 1 } }
  - name: An insane monster is run by the opponent, against its friends
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true, damage: 2 insanity 3 }
        ally: { seat: 0, at: B3 }
      start: turn-start
    play:
      - [2]
      - { seat: 1, answer: close ally }
      - [3, 4]
      - refuse: [hero]
    expect: { ally: { click: 2 }, hero: { side: 0 } }
  - name: An intangible monster holds nobody and is walked through, but not stopped on
    position:
      figures:
        hero: { seat: 0, at: A1 }
        ghost: { at: B1, monster: true, defense: hourglass }
      dungeon: { terrain: ["....."] }
    play:
      - hero move
      - refuse: [B1]
      - D1
    expect: { hero: { at: D1, points: 5 } }
  - name: A shot passes through an intangible monster
    position:
      figures:
        hero: { seat: 0, at: A1, range: 6 }
        ghost: { at: C1, monster: true, defense: hourglass }
        orc: { at: E1 }
    play:
      - hero shoot orc
      - [3, 4]
    expect: { orc: { click: 2 } }
  - name: An immovable monster holds nobody
    position:
      figures:
        hero: { seat: 0, at: B2 }
        statue: { at: C2, monster: true, speed: hourglass }
    play:
      - hero move A2
    expect: { hero: { at: A2, points: 7 } }
  - name: An immovable monster can attack, but cannot move even with a point to spend
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true, speed: hourglass }
        drummer: { seat: 0, at: A2, speed: 8 forced-march }
        ghost: { at: C2, monster: true, speed: hourglass }
    play:
      - hero
      - refuse: [move]
      - close ghost
      - [3, 4]
    expect: { ghost: { click: 2 } }
  - name: Neither flames nor a shockwave catch an intangible monster
    position:
      figures:
        mage: { seat: 0, at: A1, range: 8, attack: 8 flame-lightning }
        witch: { seat: 0, at: H1, range: 8, attack: 8 shockwave }
        orc: { at: E1 }
        ghost: { at: E2, monster: true, defense: hourglass }
    play:
      - mage flame-lightning orc
      - [3, 4]
      - witch shockwave orc
      - [3, 4]
      - [1]
    expect: { orc: { click: 3 }, ghost: { click: 0 } }
  - name: An immovable monster cannot be levitated, or led away in confusion
    position:
      figures:
        mage: { seat: 0, at: A1, range: 8, speed: 8 magic-levitation, damage: 2 magic-confusion }
        statue: { at: C1, monster: true, speed: hourglass }
    play:
      - mage
      - refuse: [magic-levitation]
      - magic-confusion statue
      - [3, 4]
    expect: { statue: { at: C1 }, activated: null }
