version: 1
game: dungeons
cases:
  - name: Slaying heals it 1
    position:
      figures:
        hero: { seat: 0, at: A1, monster: true, continuous: [snack], click: 2 }
      victim-pool: [{ name: Cook, speed: 3 }]
      victims: [{ at: C1, face-up: true }]
    play:
      - hero move C1
    expect: { hero: { click: 1 } }
