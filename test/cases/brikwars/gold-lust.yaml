version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], tags: [corsair], abilities: [gold-lust], gear: [long-ranged] } }
  red: { bob: { at: [10, 19] } }
  gold: [[22, 10]]

cases:
  - name: Within 12 inches of gold, it can move only towards it
    play: [ann, { refuse: aim }, move, { refuse: "8,10", offer: "12,12" }]

  - name: If its player does not move it, it goes as the turn ends
    play: [end-turn]
    expect: { ann: { at: [15, 10] } }

  - name: Further off, it is free
    position: { gold: [[22.6, 10]] }
    play: ["ann move 8,10"]
    expect: { ann: { at: [8, 10] } }

  - name: Guarding gold, it has +1 on its rolls
    position: { gold: [[12.5, 10]] }
    play: [ann shoot bob, [2], [3]]
    expect: { bob: { status: out } }

  - name: But not for gold that an enemy holds
    position: { gold: [], red: { bob: { at: [12, 10], gold: 1 } } }
    play: [ann shoot bob, [2]]
    expect: { events: [{ type: attack, hit: false }] }

  - name: Its dodges are rolls too, so beside gold a 4 is enough
    position:
      active: red
      blue: { ann: { at: [10, 10], tags: [corsair], abilities: [gold-lust, dodgey] } }
      red: { bob: { at: [10, 19], gear: [long-ranged] } }
      gold: [[12.5, 10]]
    play: [bob shoot ann, [3], [4]]
    expect: { ann: { hp: 1 }, events: [{ type: dodge, works: true }] }
