version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [heroic-ego], gear: [hand-weapon] } }
  red: { bob: { at: [11.5, 10] }, bea: { at: [8.5, 10] }, ben: { at: [10, 17] } }

cases:
  - name: Failing leaves the hero Disrupted
    play: ["ann feat-leap 10,3", [2], [3]]
    expect: { ann: { at: [10, 10], disrupted: true } }

  - name: A Leap is 8 inches over anything
    position: { terrain: [{ kind: tall, box: [5, 5, 10, 2] }] }
    play: [ann feat-leap, { refuse: "10,1.9", answer: "10,2" }, [6], [6]]
    expect: { ann: { at: [10, 2], move: 5 } }

  - name: Smite adds 2d6 to the next attack
    play: [ann feat-smite, [4], [3], ann strike bob, [2], [1, 2, 2]]
    expect: { bob: { status: out } }

  - name: Sweep attacks several enemies, for no Action
    position:
      blue:
        {
          ann:
            {
              at: [10, 10],
              abilities: [heroic-ego],
              gear: [hand-weapon],
              cliche: { name: Whirlwind, feats: [sweep] },
            },
        }
    play: [ann feat-sweep, { refuse: ben }, bob bea, [4], [3], [2], [5], [2], [5]]
    expect: { ann: { kills: [bob, bea], actions: 1 } }

  - name: Dodge cancels one hit in an enemy's turn, and no second
    position: { active: red, red: { bob: { at: [15, 10], gear: [smg] } } }
    play: [bob shoot ann, [3], dodge, [4], [3], [3], [5]]
    expect:
      { ann: { status: out }, events: [{ type: feat, works: true }, { type: attack }, { type: damage }] }

  - name: Mend gives back 1 HP within 2 inches
    position:
      blue:
        ann: { at: [10, 10], abilities: [heroic-ego], cliche: { name: Medic, feats: [mend] } }
        al: { at: [10, 7], stats: { hp: 2 }, wounds: 2 }
    play: [ann feat-mend al, [4], [3]]
    expect: { al: { hp: 2 } }

  - name: For a feat of the players' own, the dice are rolled and the referee does the rest
    play: [ann own-feat, [4], [3], { edit: { type: disrupted, unit: ben, disrupted: true } }]
    expect: { ben: { disrupted: true }, events: [{ type: feat, works: true }] }

  - name: In a combined attack Smite still goes on one blow, so the Damage is 3d6, 1d6 and 1d6
    position:
      blue:
        ann: { at: [10, 10], abilities: [heroic-ego], gear: [hand-weapon, hand-weapon] }
        al: { at: [13, 10], gear: [hand-weapon] }
      red: { bob: { at: [11.5, 10] } }
    play: [ann feat-smite, [4], [3], ann combine bob al done, [2], [2], [2], [1, 2, 2], [2], [2]]
    expect: { events: [{ type: damage, damage: 9 }] }

  - name: A hero who fails to Dodge is Disrupted, and so cannot make the parry that it declared
    position: { active: red, red: { bob: { at: [11.5, 10], gear: [hand-weapon] } } }
    play: [bob strike ann parry, [2], dodge, [2], [3], [5]]
    expect: { ann: { status: out } }
