version: 1
game: horrorclix
own-rules:
  - { name: Dread, when: after-hit, if: { attacker: { class: dread } }, do: add-token }
  - {
      name: Rot,
      when: preview,
      if: { monster: { class: rotting } },
      roll: { dice: 1d6, at-most: 2 },
      do: { hurt: 1 },
    }
cases:
  - name: Whoever is hit takes a token
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 9, damage: 1, classes: [Dread] }
        Hag: { seat: 1, at: E4, defense: 16 }
    play: [ghoul close hag, [3, 4]]
    expect: { hag: { click: 2, tokens: 1 } }

  - name: A preview effect that nobody may refuse happens by itself, and rolls
    rule-set: base
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, classes: [Rotting] }
        Hag: { seat: 1, at: L5, classes: [Rotting] }
    play: [[2]]
    expect: { ghoul: { click: 2 }, hag: { click: 1 } }

  - name: A monster's own power lets it evade
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 9, damage: 1 }
        Hag:
          { seat: 1, at: E4, defense: 16, own-powers: [{ name: Mist, when: evasions, do: { evade-on: 3 } }] }
    play: [ghoul close hag, [3, 4], [3]]
    expect: { hag: { click: 1 } }
