version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] } }
  red: { bob: { at: [19, 10], gold: 1 }, bea: { at: [30, 20] } }
  gold: [[11.5, 10]]
  rounds: 1

cases:
  - name: A chest is dropped where its bearer falls, and holding one is an objective
    play: [ann pick-up-gold ann shoot bob, [3], [4]]
    expect: { ann: { gold: 1, objectives: 1, move: 4 }, loot: [{ item: Gold, at: [19, 10] }] }

  - name: Gold counts before losses
    position: { red: { bob: { at: [19, 10] }, bea: { at: [30, 20], gold: 1 } } }
    play: [ann shoot bob, [3], [4], end-turn, end-turn]
    expect: { winners: [1] }

  - name: Enough chests win as their holder's next turn begins, and no sooner
    position: &goal
      gold: [[11, 10], [30, 5]]
      gold-to-win: 1
      rounds: 5
      blue: { ann: { at: [10, 10] }, al: { at: [2, 2] } }
      red: { bob: { at: [19, 10], gear: [long-ranged] } }
    play: [ann pick-up-gold end-turn, { expect: { winners: null } }, end-turn]
    expect: { winners: [0] }

  - name: So the enemy has a turn to knock them loose
    position: *goal
    play: [ann pick-up-gold end-turn bob shoot ann pass, [3], [4], end-turn]
    expect: { winners: null, active: 0 }
