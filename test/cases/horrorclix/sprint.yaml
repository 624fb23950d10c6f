version: 1
game: horrorclix
cases:
  - name: It adds 3 to the move of a frenzy
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A1, victims: 1, speed: 5 sprint }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul frenzy:sprint
      - offer: [I1]
      - refuse: [J1]

  - name: It does nothing outside one
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A1, speed: 5 sprint }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul
      - refuse: [sprint, "frenzy:sprint"]
      - move
      - refuse: [G1]
