version: 1
game: horrorclix
cases:
  - name: Full Moon helps every Werewolf, until Thick Fog replaces it
    rule-set: base
    position:
      start: turn-start
      crypts: [[full-moon], [thick-fog]]
      monsters:
        Ghoul: { at: D4, classes: [Werewolf] }
        Hag: { seat: 1, at: L5, range: 6 }
    play:
      - play:full-moon
      - expect: { ghoul: { speed: 9, attack: 11 }, hag: { speed: 8 }, clock: full-moon }
      - end-turn
      - play:thick-fog
    expect: { ghoul: { speed: 7, attack: 10 }, hag: { speed: 7, range: 4 }, clock: thick-fog }
