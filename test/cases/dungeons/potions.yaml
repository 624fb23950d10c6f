version: 1
game: dungeons
cases:
  - name: A potion goes to the team, and its gold counts
    position:
      figures:
        hero: { seat: 0, at: B2 }
      chests: { box: { at: C2, trap: safe, treasures: [{ name: Tonic, gold: 50, attack: 2, potion: true }] } }
    play:
      - hero loot box keep
    expect: { potions: [[Tonic]], hero: { attack: 8 }, gold: [50] }
  - name: Any member drinks it, once, and it lasts until its owner's next turn
    position:
      figures:
        hero: { seat: 0, at: A1 }
        ally: { seat: 0, at: A2 }
        orc: { at: L8 }
      start: turn-start
      seats: [{ potions: [{ name: Tonic, defense: 2, potion: true }] }, { plays: monsters }]
    play:
      - tonic ally
      - end-turn
      - [1]
      - expect: { ally: { defense: 17 }, potions: [[]] }
      - end-turn
    expect: { ally: { defense: 15 }, prompt: activate }
  - name: It may be drunk at the start of a rival's turn
    position:
      figures:
        hero: { seat: 0, at: A1 }
        rival: { seat: 1, at: L8 }
      start: turn-start
      active: 1
      seats: [{ potions: [{ name: Tonic, defense: 2, potion: true }] }, {}]
    play:
      - { seat: 0, answer: tonic }
      - expect: { hero: { defense: 17 } }
      - end-turn
    expect: { hero: { defense: 15 } }
