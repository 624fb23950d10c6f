version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [bulging-biceps], gear: [two-handed-weapon, shield] } }
  red: { bob: { at: [11.2, 10] } }

cases:
  - name: It holds both, and strikes at full weight without backing off
    play: [ann strike bob, [4], [2, 3]]
    expect: { ann: { at: [10, 10], held: [two-handed-weapon, shield] }, bob: { status: out } }

  - name: Mounted, it cannot hold both
    position:
      blue:
        {
          nag: { at: [5, 10], stock: horse },
          ann: { rides: nag, abilities: [bulging-biceps], gear: [two-handed-weapon, shield] },
        }
    expect: { ann: { stowed: [shield] } }

  - name: So it stows the shield as it mounts
    position:
      blue:
        {
          nag: { at: [5, 10], stock: horse },
          ann: { at: [7, 10], abilities: [bulging-biceps], gear: [two-handed-weapon, shield] },
        }
    play: [ann mount-nag]
    expect: { ann: { stowed: [shield] } }
