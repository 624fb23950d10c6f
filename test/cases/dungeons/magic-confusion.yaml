version: 1
game: dungeons
cases:
  - name: It deals nothing, and moves the target up to its speed, clear of the attacker's friends and of victims
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8, damage: 3 magic-confusion }
        ally: { seat: 0, at: H1 }
        orc: { at: E1, speed: 4 }
      victim-pool: [{ name: Cook, speed: 3 }]
      victims: [{ at: C3, face-up: true }]
    play:
      - hero magic-confusion orc
      - [3, 4]
      - refuse: [G1, B1, D2, E6]
      - E5
    expect: { orc: { at: E5, click: 0 } }
