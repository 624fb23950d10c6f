version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [overwhelming-initiative], gear: [hand-weapon] } }
  red: { bob: { at: [11.5, 10] } }

cases:
  - name: A miss in its first round is rolled again
    play: [ann strike bob, [1], [2], [5]]
    expect: { bob: { status: out } }

  - name: The second roll stands, and the next round has no reroll
    play: [ann strike bob, [1], [1], end-turn end-turn ann strike bob pass, [1]]
    expect: { bob: { hp: 1 }, prompt: unit }

  - name: It comes back after a whole turn out of close combat
    play:
      [
        ann strike bob,
        [1],
        [1],
        "ann move 7,10",
        end-turn end-turn end-turn end-turn,
        "ann move 10,10",
        ann strike bob pass,
        [1],
      ]
    expect: { roll: skill }

  - name: Leaving and coming straight back is not enough
    play:
      [
        ann strike bob,
        [1],
        [1],
        "ann move 7,10",
        end-turn end-turn,
        "ann move 10,10",
        ann strike bob pass,
        [1],
      ]
    expect: { prompt: unit }
