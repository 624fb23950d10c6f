version: 1
game: brikwars
position:
  blue:
    { ann: { at: [10, 10], tags: [attuned], abilities: [magicks], magick: { name: Fire, feats: [blast] } } }
  red: { bob: { at: [19, 10] }, bea: { at: [30, 20] } }

cases:
  - name: One spell a turn, here a 1d10 blast within 8 inches
    play:
      - ann
      - { refuse: spell-mend, answer: spell-blast }
      - { refuse: "18.6,10", answer: "18.5,10" }
      - [3]
      - [3]
      - [5]
      - expect: { bob: { status: out, by: ann }, ann: { actions: 1 } }
      - ann
      - { refuse: own-spell }
