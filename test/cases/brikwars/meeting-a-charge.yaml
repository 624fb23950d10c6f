version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [hand-weapon] }, al: { at: [2, 28] } }
  red:
    {
      bob: { at: [16, 10], gear: [{ item: heavy-weapon, tags: [pointed] }], actions: 1 },
      bea: { at: [38, 28] },
    }

cases:
  - name: The longer spear strikes first, with the charger's Momentum die
    play: [ann charge bob strike, pass, [3], [1, 2]]
    expect: { ann: { status: out }, bob: { hp: 1, actions: 0 } }

  - name: Equal reaches strike together
    position: { red: { bob: { at: [16, 10], gear: [hand-weapon], actions: 1 }, bea: { at: [38, 28] } } }
    play: [ann charge bob strike, [2], [5], pass, [2], [5]]
    expect: { ann: { status: out }, bob: { status: out } }

  - name: A shorter weapon strikes second
    position:
      blue: { ann: { at: [10, 10], gear: [heavy-weapon] } }
      red: { bob: { at: [16, 10], gear: [hand-weapon], actions: 1 } }
    play: [ann charge bob strike, [2], pass, [2], [5]]
    expect: { ann: { status: out } }

  - name: A pike keeps its full weight against a charger who ends up close
    position: { red: { bob: { at: [16, 10], gear: [two-handed-weapon], actions: 1 } } }
    play: [ann charge bob strike pass, [4], [2, 3]]
    expect: { ann: { status: out } }
