version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] }, al: { at: [10, 23], abilities: [aura-of-competence] } }
  red: { bob: { at: [19, 10] } }

cases:
  - name: +1 Skill within 12 inches
    play: [ann shoot bob, [2], [4]]
    expect: { bob: { status: out } }

  - name: Not beyond
    play: ["al move 10,24", ann shoot bob, [2]]
    expect: { events: [{ type: attack, hit: false }] }
