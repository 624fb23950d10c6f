version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged, explosive] } }
  red: { bob: { at: [16, 10], actions: 1 } }
  terrain: [{ kind: tall, box: [14, 11, 1, 4] }]

cases:
  - name: Diving out of sight makes the shot miss
    play: [ann shoot bob bail, [3], { refuse: "16,13.5", answer: "16,13" }]
    expect: { bob: { at: [16, 13], disrupted: true, actions: 0, hp: 1 }, ann: { actions: 0 } }

  - name: Still in sight, it is shot at
    play: [ann shoot bob bail, [2], "16,8", [3], [4]]
    expect: { bob: { status: out } }

  - name: A blast lands where it was
    play: [ann draw-explosive ann throw-explosive bob bob, [3], "19,10", [4], [3], [9]]
    expect: { bob: { hp: 1, at: [19, 10] } }

  - name: Aiming at the ground beside it is no way round that
    play: ["ann draw-explosive ann throw-explosive 16,9 bob", [3], "19,10", [4], [3], [9]]
    expect: { bob: { hp: 1, at: [19, 10], disrupted: true } }

  - name: Whoever else the blast would catch may dive too, if it has its Action
    position:
      red:
        bob: { at: [16, 10], actions: 1 }
        bea: { at: [16, 8], actions: 1 }
        ben: { at: [17.5, 10] }
        bud: { at: [16, 6], actions: 1 }
    play:
      [
        ann draw-explosive ann throw-explosive bob,
        { refuse: [ben, bud] },
        bea,
        [3],
        "19,8",
        pass,
        [4],
        [3],
        [9],
      ]
    expect: { ann: { kills: [bob, ben] }, bea: { hp: 1 } }

  - name: It can dive out of the reach of a charge
    position: { blue: { ann: { at: [10, 10], gear: [hand-weapon] } } }
    play: [ann charge bob bail, [3], "19,10"]
    expect: { bob: { hp: 1, at: [19, 10] }, ann: { actions: 0, fighting: [] } }
