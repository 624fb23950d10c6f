version: 1
game: dungeons
cases:
  - name: It is blooded without a victim
    position:
      figures:
        hero: { seat: 0, at: A1, monster: true, continuous: [bloodborn] }
    expect: { hero: { blooded: true } }
