version: 1
game: horrorclix
cases:
  - name: It can frenzy with no victim
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, continuous: [bloodborn] }
        Hag: { seat: 1, at: L5 }
    play:
      - expect: { ghoul: { blooded: true, victims: 0 } }
      - ghoul
      - offer: [frenzy]
