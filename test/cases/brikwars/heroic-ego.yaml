version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], class: hero, abilities: [heroic-ego], gear: [hand-weapon] } }
  red: { bob: { at: [11.5, 10], stats: { armor: 3 } } }

cases:
  - name: One feat a turn, for no Action, and a tie goes to the hero
    play:
      [
        "ann feat-leap 10,18",
        [3],
        [3],
        { expect: { ann: { at: [10, 18], actions: 1 } } },
        ann,
        { refuse: [feat-leap, own-feat] },
      ]

  - name: Only the feats of its cliché
    position:
      blue:
        {
          ann:
            { at: [10, 10], class: hero, abilities: [heroic-ego], cliche: { name: Brute, feats: [smite] } },
        }
    play: [ann, { refuse: feat-leap, offer: feat-smite }]

  - name: Two other Heroic units put -2 on each die, bonus dice too
    position:
      blue:
        ann: { at: [10, 10], abilities: [heroic-ego], gear: [hand-weapon] }
        al: { at: [2, 2], stock: hero }
        amy: { at: [2, 28], stock: hero }
        ava: { at: [2, 15], stock: hero, disrupted: true }
    play: [ann strike bob, [4], [6], [5]]
    expect: { events: [{ type: attack, roll: { total: 2 } }, { type: damage, damage: 7 }] }

  - name: It can RedShirt whatever its class
    position:
      active: red
      blue: { ann: { at: [10, 10], abilities: [heroic-ego] }, al: { at: [10, 12] } }
      red: { bob: { at: [15, 10], gear: [long-ranged] } }
    play: [bob shoot ann, [3], pass]
    expect: { prompt: redshirt }

  - name: Cranky stops at -5, so beside six others a 6 and its bonus 5 come to 1
    position:
      blue:
        ann: { at: [10, 10], abilities: [heroic-ego], gear: [long-ranged] }
        al: { at: [2, 2], abilities: [heroic-ego] }
        amy: { at: [2, 4], abilities: [heroic-ego] }
        art: { at: [2, 6], abilities: [heroic-ego] }
        ava: { at: [2, 8], abilities: [heroic-ego] }
        abe: { at: [2, 10], abilities: [heroic-ego] }
        ada: { at: [2, 12], abilities: [heroic-ego] }
      red: { bob: { at: [19, 10] } }
    play: [ann shoot bob, [6], [5]]
    expect: { events: [{ type: attack, roll: { total: 1 } }] }
