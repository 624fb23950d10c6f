version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] } }
  red: { bob: { at: [19, 10], class: hero }, bea: { at: [19, 14] }, ben: { at: [22, 7], class: hero } }

cases:
  - name: A 3 brings a minifig from 3 inches, and Damage 5 kills it in the Hero's place
    play: [ann shoot bob, [3], { refuse: ben, answer: bea }, [3], [4]]
    expect: { bob: { hp: 1 }, bea: { status: out, by: ann } }

  - name: A 2 does not
    play: [ann shoot bob, [3], bea, [2], [4]]
    expect: { bob: { status: out }, bea: { at: [19, 14] } }

  - name: A Grunt has no RedShirt
    play: [ann shoot bea, [3]]
    expect: { roll: damage }
