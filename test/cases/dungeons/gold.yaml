version: 1
game: dungeons
cases:
  - name: An eliminated Hero loses its bonuses and its own gold, but not the pool
    position:
      figures:
        hero: { seat: 0, at: A1, gold: 300, clicks: 1, items: [{ name: Belt, attack: 1 }] }
        ally: { seat: 0, at: H8 }
        orc: { at: A2 }
      start: spawn
      seats: [{ pool: 100 }, { plays: monsters }]
    play:
      - orc close hero
      - [3, 4]
    expect: { hero: { gold: 0, items: [] }, gold: [100] }
  - name: A pool is lost with the last of its Heroes
    position:
      figures:
        hero: { seat: 0, at: A1, clicks: 1 }
        orc: { at: A2 }
      start: spawn
      seats: [{ pool: 100 }, { plays: monsters }]
    play:
      - orc close hero
      - [3, 4]
    expect: { gold: [0] }
  - name: Gold is pooled as it is gained, even with a rival
    position:
      figures:
        hero: { seat: 0, at: B2 }
        rival: { seat: 1, at: H8 }
      seats: [{}, {}]
      chests: { box: { at: C2, trap: safe } }
    play:
      - hero loot box pool-with-1
    expect: { hero: { gold: 0 }, gold: [50, 50] }
  - name: Each 500 buys a level between games
    campaign:
      - { type: join, force: lantern-company }
      - { type: delve, teams: [{ team: Lantern Company, gold: 650 }] }
      - { type: level, team: Lantern Company, hero: Wren Quickfinger }
    expect: { Lantern Company: { gold: 150, levels: [1, 2, 1, 1] } }
  - name: 499 does not
    campaign:
      - { type: join, force: lantern-company }
      - { type: delve, teams: [{ team: Lantern Company, gold: 499 }] }
      - { type: level, team: Lantern Company, hero: Wren Quickfinger }
    refused: A level costs 500 gold
