version: 1
game: brikwars
own-rules:
  - {
      name: Stagger,
      when: blow-struck,
      if: { attack: { ranged: yes }, foe: { name: bea } },
      do: { disrupt: yes, to: foe },
    }
cases:
  - name: Even a miss Disrupts
    position:
      blue: { ann: { at: [10, 10], gear: [long-ranged] } }
      red: { bea: { at: [19, 10] } }
    play: [ann shoot bea, [2]]
    expect: { bea: { disrupted: true, hp: 1 } }

  - name: A unit's own power reaches a friend, so that Damage 5 ties Armor 4 + 1
    position:
      blue: { ann: { at: [10, 10], gear: [long-ranged] } }
      red:
        bob: { at: [19, 10] }
        cal:
          {
            at: [19, 14],
            own-powers: [{ name: Ward, when: armor, reaches: { side: friend, within: 3 }, do: { add: 1 } }],
          }
    play: [ann shoot bob, [3], [4]]
    expect: { bob: { hp: 1 } }

  - name: But not one who is further off
    position:
      blue: { ann: { at: [10, 10], gear: [long-ranged] } }
      red:
        bob: { at: [19, 10] }
        cal:
          {
            at: [19, 15],
            own-powers: [{ name: Ward, when: armor, reaches: { side: friend, within: 3 }, do: { add: 1 } }],
          }
    play: [ann shoot bob, [3], [4]]
    expect: { bob: { status: out } }
