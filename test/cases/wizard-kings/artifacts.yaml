version: 1
game: wizard-kings
position:
  hexes: ". . . . . ."
cases:
  - name: At set-up a hero or wizard may have one, for 4 GP
    rule-set: base
    position:
      maps:
        [[{ home: 0, map: &town { hexes: ".", cities: [{ at: A1, value: 1 }] } }, { home: 1, map: *town }]]
      phase: set-up
      seats:
        - { force: orcs, gold: 19 }
        - { force: elves }
    play:
      - A1 new-hero-1 A1 new-shakla-1 A1 new-orc-1 A1
      - { refuse: sword-for-orc, answer: sword-for-hero }
      - A1
      - { refuse: boots-for-hero, answer: boots-for-shakla }
      - A1
      - { offer: new-goblin-2, refuse: new-goblin-3 }

  - name: None is sold later
    rule-set: base
    position:
      cities: [{ at: A1, value: 9 }]
      phase: income
      seats:
        - { force: orcs, blocks: { A1: Hero(1) } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - A1
      - refuse: sword-for-hero

  - name: A Sword is +1 firepower
    rule-set: base
    position:
      entered: [A1-B1]
      seats:
        - { force: orcs, blocks: { A1: Hero(2) with Sword } }
        - { force: elves, blocks: { B1: Treek(4) } }
    play:
      - fire
      - [4, 5]
    expect: { blocks: { B1: "Hero(2) with Sword, Treek(3)" } }

  - name: A Banner is +1 Strength, which a spell's bonus does not add to
    rule-set: base
    position:
      entered: [A1-B1]
      seats:
        - { force: orcs, blocks: { A1: "Hero(2) with Banner, Apprentice(2)" } }
        - { force: elves, blocks: { B1: Treek(4) } }
    play:
      - fire
      - [1, 6, 6]
      - frenzy hero pass fire
      - [1, 6, 6]
    expect: { blocks: { B1: "Apprentice(1), Hero(2) with Banner, Treek(2)" } }

  - name: Boots are +1 Move
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: Hero(2) with Boots } }
        - { force: elves, blocks: { F1: Treek(4) } }
    play:
      - hero
      - offer: E1

  - name: The winner may give a fallen bearer's artifact to a hero or wizard there
    rule-set: base
    position:
      entered: [A1-B1]
      seats:
        - { force: orcs, blocks: { A1: Hero(1) with Sword, F1: Orc(1) } }
        - { force: elves, blocks: { B1: "Hero(1), Glader(1)", C1: Wicana(1) } }
    play:
      - fire
      - [1]
      - { refuse: [glader, wicana], answer: hero }
    expect: { blocks: { B1: "Glader(1), Hero(1) with Sword" } }

  - name: With no hero or wizard there, it is lost
    rule-set: base
    position:
      entered: [A1-B1]
      seats:
        - { force: orcs, blocks: { A1: Hero(1) with Sword, F1: Orc(1) } }
        - { force: elves, blocks: { B1: Ranger(1), C1: Hero(1) } }
    play:
      - fire
      - [1]
      - { refuse: hero, answer: done }
    expect: { blocks: { B1: Ranger(1), C1: Hero(1) }, prompt: regroup-block }
