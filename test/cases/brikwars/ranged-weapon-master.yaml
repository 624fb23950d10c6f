version: 1
game: brikwars
position:
  blue:
    {
      ann:
        { at: [10, 10], abilities: [ranged-weapon-master], gear: [short-ranged, hand-weapon, random-object] },
    }
  red: { bob: { at: [11.5, 10] } }

cases:
  - name: A d6 more on Skill and Damage
    play: [ann shoot bob, [1, 2], [2, 3]]
    expect: { bob: { status: out } }

  - name: It can throw a Hand Weapon but not fight with one; a Random Object will do
    play: [ann, { refuse: strike, offer: throw-hand-weapon }, draw-random-object ann, { offer: strike }]
