version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 8], stock: officer }, al: { at: [10, 10] }, amy: { at: [10, 12] } }
  red: { bob: { at: [30, 10] } }

cases:
  - name: A squad forms on an Officer for no Actions
    play: [ann form-squad al amy done]
    expect: { ann: { actions: 1 }, amy: { squad: ann's squad, actions: 1 } }
