version: 1
game: heroclix
own-rules:
  - { name: Zeal, when: attack, if: { figure: { keyword: zealot } }, do: { add: 5 } }
  - { name: Frailty, when: defense, if: { figure: { keyword: frail } }, do: [{ subtract: 1 }, halve] }
  - {
      name: Plodding,
      when: speed,
      if: { figure: { keyword: plodder } },
      do: [{ at-most: 5 }, { add: 1 }, { set: 3 }, { multiply: 2 }],
    }
  - { name: Boundless, when: range, if: { figure: { keyword: boundless } }, do: { set: 100 } }
  - name: Outnumbered
    when: damage
    if:
      {
        figure:
          {
            keyword: brawler,
            near: { side: enemy, within: 1, count: { at-least: 2 }, if: { keyword: { not: ghost } } },
          },
      }
    do: { add: 1 }
  - name: Thorns
    when: after-hit
    if: { figure: { keyword: thorny }, attack: { kind: close } }
    roll: { dice: 1d6, at-least: 4 }
    do: { hurt: 2, to: attacker }
    otherwise: { heal: 1 }
  - {
      name: Mend,
      when: turn-begins,
      if: { figure: { keyword: mender } },
      may: yes,
      roll: 1d4,
      do: { heal: roll },
    }
  - {
      name: Pulse,
      when: free-action,
      if: { figure: { keyword: pulsar } },
      do: { hurt: 1, to: { side: any, within: 2 } },
    }
cases:
  - name: A modifier keeps to the Rule of 3, and is only for those that it names
    position:
      figures:
        hero: { at: B2, attack: 9, keywords: [Zealot] }
        thug: { at: H2, seat: 1, attack: 9 }
    expect: { hero: { attack: 12 }, thug: { attack: 9 } }

  - name: Turned off, it does nothing
    rules: { zeal: off }
    position:
      figures:
        hero: { at: B2, attack: 9, keywords: [Zealot] }
        thug: { at: H2, seat: 1 }
    expect: { hero: { attack: 9 } }

  - name: Changes go by stage and not as written, halves round up, and a value stays in its range
    position:
      figures:
        hero: { at: B2, defense: 16, keywords: [Frail, Plodder, Boundless] }
        thug: { at: H2, seat: 1 }
    expect: { hero: { defense: 8, speed: 5, range: 40 } }

  - name: Near counts only the enemies that are adjacent and fit
    position:
      figures:
        hero: { at: B2, damage: 2, keywords: [Brawler] }
        ally: { at: F2, damage: 2, keywords: [Brawler] }
        pal: { at: F1 }
        one: { at: C2, seat: 1 }
        two: { at: C3, seat: 1 }
        three: { at: G2, seat: 1 }
        ghost: { at: G3, seat: 1, keywords: [Ghost] }
    expect: { hero: { damage: 3 }, ally: { damage: 2 } }

  - name: On the roll, the attacker is hurt, less its Toughness
    position: &thorny
      figures:
        hero: { at: B2, attack: 10, damage: 2, powers: [toughness] }
        thug: { at: C2, seat: 1, defense: 16, keywords: [Thorny] }
    play: [hero close thug, [2, 4], [4]]
    expect: { hero: { click: 2 }, thug: { click: 3 } }

  - name: Otherwise the other effect follows
    position: *thorny
    play: [hero close thug, [2, 4], [3]]
    expect: { hero: { click: 1 }, thug: { click: 2 } }

  - name: A miss is no hit
    position: *thorny
    play: [hero close thug, [2, 3]]
    expect: { hero: { click: 1 }, thug: { click: 1 } }

  - name: Each of the player's figures may, and the amount is the roll
    position:
      start: turn-start
      figures:
        hero: { at: B2, click: 5, keywords: [Mender] }
        ally: { at: B4, click: 5, keywords: [Mender] }
        thug: { at: H2, seat: 1, click: 5, keywords: [Mender] }
    play: [mend, [3], skip]
    expect: { hero: { click: 2 }, ally: { click: 5 }, thug: { click: 5 } }

  - name: A free action falls on all around, once a turn
    position:
      figures:
        hero: { at: B2, keywords: [Pulsar] }
        ally: { at: B3 }
        thug: { at: D2, seat: 1 }
        far: { at: E2, seat: 1 }
    play:
      - hero pulse
      - expect: { hero: { click: 1, tokens: 0 }, ally: { click: 2 }, thug: { click: 2 }, far: { click: 1 } }
      - hero
      - refuse: pulse

  - name: A power is its bearer's alone, and one that reaches counts once
    position:
      figures:
        hero:
          at: B2
          attack: 9
          defense: 16
          own-powers:
            - { name: Keen, when: attack, do: { add: 1 } }
            - &shelter { name: Shelter, when: defense, reaches: { side: friend, within: 2 }, do: { add: 2 } }
        twin: { at: B6, defense: 16, own-powers: [*shelter] }
        ally: { at: B4, attack: 9, defense: 16 }
        thug: { at: D4, seat: 1, defense: 16 }
    expect: { hero: { attack: 10, defense: 16 }, ally: { attack: 9, defense: 18 }, thug: { defense: 16 } }

  - name: A power named after a special power holds while that shows
    position:
      figures:
        hero:
          at: B2
          dial: [[8, 9, 16, 2], [8, 9, 16, 2 rage]]
          special-powers: [{ name: Rage }]
          own-powers: [{ name: Rage, when: damage, do: { add: 2 } }]
        thug:
          at: H2
          seat: 1
          click: 2
          dial: [[8, 9, 16, 2], [8, 9, 16, 2 rage]]
          special-powers: [{ name: Rage }]
          own-powers: [{ name: Rage, when: damage, do: { add: 1 } }]
    expect: { hero: { damage: 2 }, thug: { damage: 3 } }

  - name: A power that the form cannot read is refused with its figure
    position:
      figures:
        hero: { at: B2, own-powers: [{ name: Keen, when: atack, do: { add: 1 } }] }
        thug: { at: H2, seat: 1 }
    refused: Did you mean "attack"?
