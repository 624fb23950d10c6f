version: 1
game: horrorclix
cases:
  - name: Six cards, none twice, and one subplot at most
    rule-set: base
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
      - { seat: 0, answer: "growing-cult" }
      - refuse: [growing-cult, old-grudge]
      - { seat: 0, answer: "run-for-it fight-back stampede twist-of-fate second-wind" }
    expect: { prompt: crypt, seat: 1 }

  - name: A monster's bonus makes room for more
    rule-set: base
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
      - { seat: 0, answer: "growing-cult run-for-it fight-back stampede twist-of-fate second-wind" }
    expect: { prompt: crypt, seat: 0 }

  - name: A crypt that is too large is refused
    rule-set: base
    position:
      start: set-up
      crypts: [[run-for-it, fight-back, stampede, twist-of-fate, second-wind, bear-trap, pepper-spray]]
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    refused: 1 card too many
