version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [magicks, heroic-ego, sorcerous-training] } }
  red: { bob: { at: [30, 10] } }

cases:
  - name: 3 + 1 ties a 4 for a spell
    play: [ann own-spell, [3], [4]]
    expect: { ann: { disrupted: false } }

  - name: It does nothing for a feat
    play: [ann own-feat, [3], [4]]
    expect: { ann: { disrupted: true } }
