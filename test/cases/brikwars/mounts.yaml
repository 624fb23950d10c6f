version: 1
game: brikwars
position:
  blue:
    {
      nag: { at: [10, 10], stock: horse },
      ann: { at: [12, 10], gear: [{ item: two-handed-weapon, tags: [pointed] }, shield] },
    }
  red: { bob: { at: [19, 14], gear: [heavy-laser-rifle] } }

cases:
  - name: A riderless horse stands still
    play: [nag, { refuse: move }]

  - name: Mounted, they go at the horse's pace, and a lance leaves a hand for the shield
    play: [ann mount-nag, nag draw-shield, "nag move 20,10"]
    expect: { ann: { at: [20, 10], rides: nag, actions: 1, held: [shield, two-handed-weapon] } }

  - name: Getting down needs room within an inch
    play: [ann mount-nag, nag dismount-ann, { refuse: ["10,10", "13,10"], answer: "10,12" }]
    expect: { ann: { at: [10, 12], rides: null, move: 2 } }

  - name: Either can be attacked, and a dead horse leaves its rider Disrupted
    position:
      {
        active: red,
        blue: { nag: { at: [10, 10], stock: horse, wounds: 1 }, ann: { rides: nag, stats: { armor: 9 } } },
      }
    play: [bob shoot, { offer: [ann, nag], answer: nag }, [3], [2], [3]]
    expect: { nag: { status: out }, ann: { rides: null, disrupted: true, at: [10, 10] } }

  - name: Four fifths of the horse's Move leaves a fifth of the rider's
    position: { blue: { nag: { at: [10, 10], stock: horse }, ann: { rides: nag } } }
    play: ["nag move 10,18"]
    expect: { nag: { move: 2 }, ann: { move: 1 } }
