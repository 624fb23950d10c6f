version: 1
game: horrorclix
cases:
  - name: Modifiers add up to 3 at most
    rule-set: base
    rules: { exploit: { amount: 3 } }
    position:
      map:
        terrain: |
          ............
          ............
          ............
          ...%........
          ............
          ............
          ............
          ............
      monsters:
        Ghoul: { at: D4, attack: 10 exploit, continuous: [ambush] }
        Hag: { seat: 1, at: E4, tokens: 2, clicks: 12 }
    play:
      - ghoul close:exploit hag
      - [3, 3]
    expect: { hag: { click: 6 } }

  - name: Halving comes before modifiers, and rounds up
    rule-set: base
    position:
      map:
        terrain: |
          ............
          ............
          ............
          %...........
          ............
          ............
          ............
          ............
      crypts: [[burst-of-speed]]
      monsters:
        Ghoul: { at: A4, speed: 5 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move play:burst-of-speed
      - offer: [F4]
      - refuse: [G4]

  - name: No value falls below 0
    rule-set: base
    position:
      start: turn-start
      crypts: [[thick-fog]]
      monsters:
        Ghoul: { at: D4, range: 1 }
        Hag: { seat: 1, at: L5 }
    play:
      - play:thick-fog
    expect: { ghoul: { range: 0 } }
