version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [karate-fig] } }
  red: { bob: { at: [11.5, 10] } }

cases:
  - name: Two limbs strike as Hand Weapons, and no more
    play: [ann strike bob, [2], [4], [2], [4]]
    expect: { bob: { hp: 1 }, prompt: unit }

  - name: Its shove can Disrupt instead
    play: [ann shove bob, [2], disrupt]
    expect: { bob: { at: [11.5, 10], disrupted: true } }
