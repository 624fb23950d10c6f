version: 1
game: horrorclix
cases:
  - name: A crypt is six plot twists, with no subplot and no bonus
    position:
      start: set-up
      twists:
        [
          run-for-it,
          fight-back,
          stampede,
          twist-of-fate,
          second-wind,
          bear-trap,
          pepper-spray,
          growing-cult,
          old-grudge,
        ]
      monsters:
        Ghoul: { crypt-bonus: 1 }
        Hag: { seat: 1 }
    play:
      - refuse: [growing-cult, old-grudge]
      - { seat: 0, answer: "run-for-it fight-back stampede twist-of-fate second-wind bear-trap" }
    expect: { prompt: crypt, seat: 1 }

  - name: Subplots that make minions can be allowed
    rules: { race-setup: { minion-subplots: on } }
    position:
      start: set-up
      twists:
        [
          run-for-it,
          fight-back,
          stampede,
          twist-of-fate,
          second-wind,
          bear-trap,
          pepper-spray,
          growing-cult,
          old-grudge,
        ]
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    play:
      - offer: [growing-cult]
      - refuse: [old-grudge]

  - name: A crypt that brings a subplot is refused
    position:
      start: set-up
      crypts: [[old-grudge]]
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    refused: Old Grudge is not allowed

  - name: Nothing is placed
    position:
      start: set-up
      objects-each: 2
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    play:
      - [6, 6]
      - [1, 1]
    expect: { prompt: deploy }

  - name: Portals can be allowed
    rules: { race-setup: { portals: on } }
    position:
      start: set-up
      objects-each: 2
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    play:
      - [6, 6]
      - [1, 1]
      - offer: [portal]
      - refuse: [tree, tombstone, hindering]

  - name: Objects can be allowed
    rules: { race-setup: { objects: on } }
    position:
      start: set-up
      objects-each: 2
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    play:
      - [6, 6]
      - [1, 1]
      - offer: [tree, tombstone]
      - refuse: [portal, hindering]

  - name: Hindering terrain can be allowed
    rules: { race-setup: { hindering: on } }
    position:
      start: set-up
      objects-each: 2
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    play:
      - [6, 6]
      - [1, 1]
      - hindering F4
    expect: { terrain: { F4: hindering }, prompt: object }
