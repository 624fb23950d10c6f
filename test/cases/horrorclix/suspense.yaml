version: 1
game: horrorclix
cases:
  - name: A victim is turned up, and runs past a monster without stopping or rolling
    rule-set: base
    position:
      start: suspense
      victims: [{ at: E5, face-down: true }]
      monsters:
        Ghoul: { at: A1 }
        Hag: { seat: 1, at: G6 }
    play:
      - victim-1
      - victim-1
      - refuse: [J5]
      - I5
    expect: { victims: [Jogger I5], prompt: figure }

  - name: Turning up is compulsory, and only a face-up victim moves
    rule-set: base
    position:
      start: suspense
      victims: [{ at: E5, name: Cook, face-down: true }, { at: E7, face-down: true }, G2]
      monsters:
        Ghoul: { at: A1 }
        Hag: { seat: 1, at: L5 }
    play:
      - refuse: [skip, victim-3]
      - victim-1
      - [1]
      - refuse: [victim-2]
      - offer: [victim-1, victim-3]
      - skip
    expect: { victims: [Cook E5, face-down E7, Jogger G2] }
