version: 1
game: horrorclix
cases:
  - name: A monster is moved, turned and given tokens and victims
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
    play:
      - edit: { type: place, figure: ghoul, at: G2 }
      - edit: { type: click, figure: ghoul, click: 4 }
      - edit: { type: tokens, figure: ghoul, tokens: 2 }
      - edit: { type: held, figure: ghoul, victims: 2 }
    expect: { ghoul: { at: G2, click: 4, tokens: 2, victims: 2 } }

  - name: Victims, objects, terrain and walls are changed
    rule-set: base
    position:
      victims: [F4]
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
    play:
      - edit: { type: victim, victim: victim-1, at: G2 }
      - edit: { type: object, at: F4, kind: tree }
      - edit: { type: terrain, at: B2, terrain: water }
      - edit: { type: wall, edge: "A1|B1", standing: true }
    expect: { victims: [Jogger G2], objects: [tree F4], terrain: { B2: water }, walls: ["A1|B1"] }

  - name: A played card goes back to its crypt
    rule-set: base
    position:
      crypts: [[burst-of-speed]]
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move play:burst-of-speed D5
      - edit: { type: card, seat: 0, card: burst-of-speed }
    expect: { crypts: [[burst-of-speed], []] }

  - name: A removed monster scores for nobody
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
        Imp: { at: L8, seat: 1 }
    play:
      - edit: { type: remove, figure: imp }
    expect: { imp: { at: null }, scores: [0, 0] }

  - name: A racer given three scoring tokens earns its fourth at the bottom left
    position:
      monsters:
        Ghoul: { at: E6 }
        Hag: { seat: 1, at: L5 }
    play:
      - edit: { type: corners, figure: ghoul, corners: 3 }
      - ghoul move C6
    expect: { ghoul: { corners: 4 }, hag: { corners: 1 } }
