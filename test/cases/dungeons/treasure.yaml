version: 1
game: dungeons
cases:
  - name: A bonus stays with the Hero it is given to
    position:
      figures:
        hero: { seat: 0, at: B2 }
        ally: { seat: 0, at: H8 }
      chests:
        {
          box: { at: C2, trap: safe, treasures: [{ name: Belt, gold: 50, speed: 1, attack: 2, defense: 1 }] },
        }
    play:
      - hero loot box ally keep
      - expect: { hero: { points: 4, gold: 50, attack: 8 }, box: null }
      - done ally move H7
    expect: { ally: { attack: 10, defense: 16, points: 8 }, chests: [1] }
  - name: An ability replaces the one in its slot, if its player says so
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 weapon-master, items: [{ name: Pick, abilities: [sweep] }] }
    play:
      - expect: { hero: { abilities: [weapon-master] } }
      - hero:pick
      - expect: { hero: { abilities: [sweep] } }
      - refuse: [hero:pick]
      - end-turn hero:pick
    expect: { hero: { abilities: [weapon-master] } }
  - name: A ranged ability is useless without a range, but the bonus is not
    position:
      figures:
        hero: { seat: 0, at: B2, items: [{ name: Wand, attack: 1, abilities: [magic-blast] }] }
        orc: { at: D2 }
    play:
      - expect: { hero: { attack: 9 } }
      - hero
      - refuse: [magic-blast]
  - name: A second trap turns the tumbler on, springs at once, and removes the chest
    position:
      figures:
        hero: { seat: 0, at: B2 }
      chests:
        {
          box:
            {
              at: C2,
              trap: safe,
              tumbler: 5,
              treasures: [trap],
              traps: [{ name: Blade, disarm: 2, attack: { type: H, value: 9, damage: 2 } }],
            },
        }
    play:
      - hero loot box
      - [2]
      - [3, 3]
    expect: { hero: { click: 2, gold: 0 }, box: null, chests: [0] }
  - name: Bonuses add up
    position:
      figures:
        hero:
          seat: 0
          at: B2
          attack: 8
          items: [{ name: Axe, attack: 2 }, { name: Lens, attack: 1 }, { name: Stone, attack: 1 }]
    expect: { hero: { attack: 12 } }
