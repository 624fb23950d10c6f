version: 1
game: horrorclix
cases:
  - name: A wall cuts adjacency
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
        walls: ["D4|E4"]
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul
      - refuse: [close]
      - move A4
    expect: { ghoul: { at: A4 } }

  - name: So does a change of level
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
        elevation: |
          111111111111
          111111111111
          111111111111
          111121111111
          111111111111
          111111111111
          111111111111
          111111111111
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul
      - refuse: [close]

  - name: Only stairs change level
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
        elevation: |
          111111111111
          111111111111
          111111111111
          111121111111
          111121111111
          111111111111
          111111111111
          111111111111
        stairs: [[D4, E4]]
      monsters:
        Ghoul: { at: D4, speed: 1 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move
      - offer: [E4]
      - refuse: [E5]

  - name: There is no jumping down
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
        elevation: |
          111111111111
          111111111111
          111111111111
          111121111111
          111121111111
          111111111111
          111111111111
          111111111111
      monsters:
        Ghoul: { at: E4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move
      - refuse: [D4]
      - offer: [E5]
