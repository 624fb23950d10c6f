version: 1
game: brikwars
position:
  board: false
  blue: { ann: { gear: [long-ranged, heavy-weapon, explosive] }, al: { abilities: [aura-of-competence] } }
  red: { bob: { gear: [shield] }, bea: { class: hero }, ben: {} }

cases:
  - name: At 8 inches behind a third of cover, 4 - 1 hits and 4 + 1 kills
    play: [ann bob use-long-ranged 8 third roll, [4], [4]]
    expect: { bob: { status: out, by: ann }, prompt: attacker }

  - name: Any distance can be given, and beyond Range it costs
    play: [ann bob use-long-ranged 11.5 none aimed roll, [3]]
    expect: { events: [{ type: attack, roll: { total: 2 }, hit: false }] }

  - name: Close combat can be parried
    play: [ann bob use-heavy-weapon 1 roll parry, [4], [4], [5], [3]]
    expect: { bob: { hp: 1 } }

  - name: Those who are close by lend their auras, and can be RedShirts
    play: [ann bea use-long-ranged 8 none nearby al 4 nearby ben 3 roll, [2], ben, [3], [4]]
    expect: { bea: { hp: 1 }, ben: { status: out } }

  - name: A blast reaches those close by, and the explosive is used up
    play: [ann bob use-explosive 4 none nearby ben 1 roll, [4], [3], [5]]
    expect: { ann: { kills: [bob, ben], held: [] } }

  - name: In its favourite terrain, 2 + 2 hits a Two-Handed Use of 4, and 1 + 2 + 2 kills
    position: { blue: { ann: { abilities: [i-love-terrain], gear: [two-handed-weapon] } } }
    play: [ann ben use-two-handed-weapon 1 attacker-at-home roll, [2], [1, 2]]
    expect: { ben: { status: out } }

  - name: A target in its favourite terrain has Armor 6, which 4 + 2 only ties
    position: { red: { ben: { abilities: [i-love-terrain] } } }
    play: [ann ben use-heavy-weapon 1 target-at-home roll, [3], [4]]
    expect: { ben: { hp: 1 }, prompt: attacker }

  - name: Protecting valuables, a corsair hits with 2 + 1 and kills with 3 + 1 + 1
    position: { blue: { ann: { tags: [corsair], abilities: [gold-lust], gear: [long-ranged] } } }
    play: [ann ben use-long-ranged 8 none attacker-on-guard roll, [2], [3]]
    expect: { ben: { status: out } }

  - name: A Smite adds two dice, so 1 + 1 + 2 + 1 kills
    position: { blue: { ann: { abilities: [heroic-ego], gear: [long-ranged] } } }
    play: [ann ben use-long-ranged 8 none attacker-smiting roll, [3], [1, 1, 2]]
    expect: { ben: { status: out } }
