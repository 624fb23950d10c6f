version: 1
game: dungeons
cases:
  - name: One roll and one d3 for friend and foe within half range, past figures but not walls
    position:
      figures:
        hero: { seat: 0, at: A1, attack: 8 shockwave, range: 7 }
        ally: { seat: 0, at: B1 }
        orc: { at: E1 }
        rat: { at: F1 }
        bat: { at: A3 }
      dungeon: { terrain: ["......", "#.....", "......"] }
    play:
      - hero shockwave orc
      - [3, 4]
      - [3]
    expect:
      { ally: { click: 2 }, orc: { click: 2 }, rat: { click: 0 }, bat: { click: 0 }, hero: { click: 0 } }
  - name: "Shockwave and everything: no defence ability does anything"
    position:
      figures:
        hero: { seat: 0, at: F4, attack: 8 shockwave, range: 12 }
        plated: { at: C1, defense: 15 battle-armour }
        tough: { at: E1, defense: 15 toughness }
        stony: { at: G1, defense: 15 invulnerability }
        spry: { at: I1, defense: 15 dodge }
        spiteful: { at: C7, defense: 15 magic-retaliation }
        unseen: { at: E7, defense: 15 limited-invisibility }
        immune: { at: G7, defense: 15 magic-immunity }
        guard: { at: I7, defense: 19 defend }
        ward: { at: H7 }
        hexed: { at: J4, defense: 15 cursed }
    play:
      - hero shockwave tough
      - [3, 4]
      - [6]
    expect:
      {
        plated: { click: 3 },
        tough: { click: 3 },
        stony: { click: 3 },
        spry: { click: 3 },
        spiteful: { click: 3 },
        unseen: { click: 3 },
        immune: { click: 3 },
        guard: { click: 0 },
        ward: { click: 3 },
        hexed: { click: 3 },
        hero: { click: 0 },
      }
  - name: "Shockwave and everything: nor do the attacker's abilities, or a friend's"
    position:
      figures:
        hero: { seat: 0, at: A1, attack: 8 shockwave, range: 8, damage: 2 berserk-heroclix }
        ally: { seat: 0, at: A2, damage: 2 magic-enhancement, defense: 20 }
        orc: { at: D1 }
        rat: { at: C3, defense: 16 }
    play:
      - hero shockwave orc
      - [3, 4]
      - [1]
    expect: { orc: { click: 1 }, rat: { click: 0 } }
  - name: "Shockwave and everything: Stealth and a monster's armour do not help, though hindering does"
    position:
      figures:
        hero: { seat: 0, at: A1, attack: 8 shockwave, range: 8 }
        orc: { at: C1, speed: 8 stealth }
        ogre: { at: D1, monster: true, defense: 15 invulnerable }
      dungeon: { terrain: [".%.."] }
    play:
      - hero shockwave orc
      - [4, 4]
      - [4]
    expect:
      {
        orc: { click: 2 },
        ogre: { click: 2 },
        events: [{ type: attacked, targets: [{ defense: 16 }, { defense: 16 }] }],
      }
