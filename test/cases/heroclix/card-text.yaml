version: 1
game: heroclix
cases:
  - name: A trait grants a standard power on every click
    position:
      figures:
        hero: { at: C4, click: 6, traits: [{ name: Thick Hide, powers: [toughness] }] }
        foe: { seat: 1, at: H4 }
    expect: { hero: { powers: [toughness] } }

  - name: A special power works only while its slot shows
    position:
      figures:
        hero: { at: C4, damage: 3 }
        foe:
          seat: 1
          at: D4
          special-powers:
            - { name: Plating, powers: [toughness], modifiers: [{ value: attack, by: 1 }] }
          dial:
            - [8, 10, 16 plating, 2]
            - [8, 10, 16, 2]
            - [8, 10, 16, 2]
    play:
      - expect: { foe: { attack: 11 } }
      - hero close foe
      - [3, 4]
    expect: { foe: { click: 3, powers: [], attack: 10 } }

  - name: A modifier for adjacent friends reaches nobody else
    position:
      figures:
        chief:
          at: C4
          traits:
            - { name: Drill, modifiers: [{ value: attack, by: 1, for: adjacent-friends }] }
        near: { at: C5 }
        far: { at: C7 }
        foe: { seat: 1, at: D3 }
    expect: { chief: { attack: 10 }, near: { attack: 11 }, far: { attack: 10 }, foe: { attack: 10 } }

  - name: A modifier for adjacent enemies reaches nobody else
    position:
      figures:
        brute:
          at: C4
          traits:
            - { name: Menace, modifiers: [{ value: defense, by: -1, for: adjacent-enemies }] }
        pal: { at: C5 }
        near: { seat: 1, at: D4 }
        far: { seat: 1, at: F4 }
    expect: { pal: { defense: 16 }, near: { defense: 15 }, far: { defense: 16 } }

  - name: A modifier can ask for a keyword
    position:
      figures:
        chief:
          at: C4
          traits:
            - { name: Drill, modifiers: [{ value: speed, by: 2, for: friends, keyword: Watch }] }
        member: { at: H1, keywords: [Watch] }
        outsider: { at: H8 }
        foe: { seat: 1, at: L4, keywords: [Watch] }
    expect: { member: { speed: 10 }, outsider: { speed: 8 }, foe: { speed: 8 } }

  - name: A card's modifier keeps to the Rule of 3 unless the card says otherwise
    position:
      figures:
        bound: { at: C4, traits: [{ name: Rage, modifiers: [{ value: attack, by: 5 }] }] }
        unbound:
          at: C6
          traits:
            - { name: Frenzy, modifiers: [{ value: attack, by: 5, beyond-limit: true }] }
        foe: { seat: 1, at: H4 }
    expect: { bound: { attack: 13 }, unbound: { attack: 15 } }

  - name: A card can add to its own player's action total
    position:
      figures:
        chief: { at: C4, traits: [{ name: Planner, modifiers: [{ value: action-total, by: 2 }] }] }
        foe: { seat: 1, at: H4 }
    play:
      - expect: { actions-left: 5 }
      - end-turn
    expect: { actions-left: 3 }

  - name: A card's modifier ends when its figure is knocked out
    position:
      figures:
        hero: { at: C4 }
        chief:
          seat: 1
          at: D4
          clicks: 1
          traits:
            - { name: Drill, modifiers: [{ value: attack, by: 1, for: friends }] }
        thug: { seat: 1, at: H4 }
    play:
      - expect: { thug: { attack: 11 } }
      - hero close chief
      - [3, 4]
    expect: { thug: { attack: 10 } }

  - name: Keywords are granted first and removed afterwards
    position:
      start: set-up
      first: 0
      figures:
        hero: { at: C4, traits: [{ name: Smear, removes-keywords: [{ keyword: Mystical, for: enemies }] }] }
        foe: { seat: 1, at: H4, traits: [{ name: Rite, grants-keywords: [{ keyword: Mystical }] }] }
    expect: { foe: { keywords: [] } }

  - name: A card does not grant a banned power
    rules: { toughness: off }
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, traits: [{ name: Thick Hide, powers: [toughness] }] }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 3, powers: [] } }
