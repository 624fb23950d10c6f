version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10] } }
  red: { bob: { at: [11.5, 10] } }

cases:
  - name: It pushes 2 inches, out of the fight
    play: [ann shove bob, [2]]
    expect: { bob: { at: [13.5, 10], hp: 1, fighting: [] } }

  - name: It stops at a wall
    position: { terrain: [{ kind: tall, box: [13, 5, 1, 10] }] }
    play: [ann shove bob, [2]]
    expect: { bob: { at: [12.5, 10] } }

  - name: A parry cancels it
    position: { red: { bob: { at: [11.5, 10], gear: [shield] } } }
    play: [ann shove bob parry, [3], [3]]
    expect: { bob: { at: [11.5, 10] } }

  - name: Nothing larger
    position: { red: { nag: { at: [12, 10], stock: horse } } }
    play: [ann, { refuse: shove }]
