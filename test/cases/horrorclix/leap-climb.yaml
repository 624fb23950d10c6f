version: 1
game: horrorclix
cases:
  - name: It leaps away over figures, terrain, levels and outdoor walls, and must end legally
    rule-set: base
    position:
      victims: [C4]
      map:
        terrain: |
          ............
          ............
          ............
          ...%#.......
          ............
          ............
          ............
          ............
        elevation: |
          111111111111
          111111111111
          111111111111
          111111112111
          111111111111
          111111111111
          111111111111
          111111111111
        walls: [F1:F8 east]
      monsters:
        Ghoul: { at: A4, speed: 8 leap-climb }
        Hag: { seat: 1, at: B4 }
    play:
      - ghoul leap-climb
      - refuse: [B4, E4]
      - I4
    expect: { ghoul: { at: I4 } }

  - name: It does not cross an indoor wall
    rule-set: base
    position:
      map:
        terrain: |
          ............
          ............
          ............
          ............
          ............
          ............
          ............
          ............
        walls: [D1:D8 east]
        indoor: [A1:L8]
      monsters:
        Ghoul: { at: A4, speed: 8 leap-climb }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul leap-climb
      - offer: [D4]
      - refuse: [E4]
