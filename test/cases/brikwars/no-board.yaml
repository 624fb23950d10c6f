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

  - name: Two hits of 3 are combined, and beat Armor 4
    position: { blue: { ann: { gear: [long-ranged] }, al: { gear: [hand-weapon] } } }
    play: [ann ben use-long-ranged 8 none combine al use-hand-weapon roll, [3], [2], [2], [3]]
    expect: { ben: { status: out, by: ann }, events: [{ type: damage, damage: 6 }] }

  - name: A grab is rolled, and whoever is held is then hit without a roll
    position: { blue: { ann: {}, al: { gear: [hand-weapon] } } }
    play: [ann ben grab roll, [2], al ben use-hand-weapon held roll, [5]]
    expect: { ben: { status: out, by: al }, events: [{ type: attack, rule: grab, hit: true }] }

  - name: An escape is a roll of Skill against Skill
    play: ["ann do:escape ben", [4], [3]]
    expect: { events: [{ type: escape, free: true }], prompt: attacker }

  - name: A second enemy on the attacker is -1, so a 3 misses Use 3
    play: [ann ben use-heavy-weapon 1 beset bob roll, [3]]
    expect: { events: [{ type: attack, hit: false }], prompt: attacker }

  - name: A parting strike cannot be parried
    play: [ann bob use-heavy-weapon 1 parting roll, [3], [3]]
    expect: { bob: { status: out } }

  - name: A feat is rolled for, and a Sweep is then one blow of a gun that has two shots
    position:
      blue: { ann: { abilities: [heroic-ego], cliche: { name: Any, feats: [sweep] }, gear: [smg] } }
    play: ["ann do:own-feat", [3], [3], ann ben use-smg 4 none attacker-sweeping roll, [2]]
    expect: { events: [{ type: feat, works: true }, { type: attack, hit: false }], prompt: attacker }

  - name: A Mend gives back 1 HP, and a Blast reaches those close by
    position:
      blue:
        ann: { tags: [attuned], abilities: [magicks], magick: { name: Any, feats: [mend, blast] } }
        al: { stats: { hp: 1 } }
    play:
      - ann
      - { refuse: "do:spell-mend" }
      - do:spell-blast ben nearby bob 1 roll
      - [4]
      - [3]
      - [5]
      - edit: { type: wounds, unit: al, wounds: 1 }
      - ann do:spell-mend al
      - [4]
      - [3]
    expect: { ann: { kills: [bob, ben] }, al: { hp: 2 } }

  - name: What is stolen, or pulled out of a pocket, is kept
    position: { blue: { ann: { abilities: [switcheroo, infinite-pockets] } } }
    play: ["ann do:switcheroo bob item-shield nothing", [5], "ann do:pull-out-tool"]
    expect: { ann: { held: [tool, shield] }, bob: { held: [] } }

  - name: The rout test is taken against the best Leadership left, so a Hero stands on 8 and routs on 9
    rules: { forced-rout: { test: true }, unit-classes: off }
    position: { whole-armies: true }
    play:
      - ann bob use-long-ranged 8 none roll
      - [4]
      - [4]
      - ben do:rout-test test
      - [4, 4]
      - expect: { winners: null }
      - ben do:rout-test test
      - [4, 5]
    expect: { winners: [0] }
