version: 1
game: dungeons
cases:
  - name: Mage Knight figures start blooded, and monsters do not
    position:
      figures:
        hero: { seat: 0, at: A1 }
        ally: { seat: 0, at: A2, monster: true }
    expect: { hero: { blooded: true }, ally: { blooded: false } }
  - name: Under the advanced rule a wound bloods it, and a miss does not
    position:
      figures:
        hero: { seat: 0, at: B2 }
        ally: { seat: 0, at: D2 }
        orc: { at: C2 }
    rules: { blooding: { start: unblooded } }
    play:
      - hero close orc
      - [3, 4]
      - ally close orc
      - [1, 2]
    expect: { hero: { blooded: true }, ally: { blooded: false } }
  - name: So does a victim
    position:
      figures:
        hero: { seat: 0, at: A1 }
      victim-pool: [{ name: Cook, speed: 3 }]
      victims: [{ at: C1, face-up: true }]
    rules: { blooding: { start: unblooded } }
    play:
      - hero move C1
    expect: { hero: { blooded: true } }
  - name: An unblooded figure cannot frenzy
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: { at: I1 }
    rules: { blooding: { start: unblooded } }
    play:
      - hero move H1
      - refuse: [frenzy]
