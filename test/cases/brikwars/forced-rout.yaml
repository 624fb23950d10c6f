version: 1
game: brikwars
position:
  whole-armies: true
  blue: { ann: { at: [10, 10], gear: [long-ranged] } }
  red: { bob: { at: [19, 10] }, bea: { at: [30, 20] } }

cases:
  - name: Half its CP lost, an army routs with its survivors unhurt
    play: [ann shoot bob, [3], [4]]
    expect: { winners: [0], routed: [false, true], bea: { status: fled, hp: 1 } }

  - name: It is CP that count, not models
    position: { red: { bob: { at: [19, 10] }, bea: { at: [30, 20], gear: [shield] } } }
    play: [ann shoot bob, [3], [4]]
    expect: { winners: null }

  - name: The share can be changed
    rules: { forced-rout: { share: 60 } }
    play: [ann shoot bob, [3], [4]]
    expect: { winners: null }

  - name: With the test, at 125 of 500 CP lost, 4 + 5 is above a Hero's 8
    rules: &test { forced-rout: { test: true }, unit-classes: off }
    position: &quarter
      red:
        bob: { at: [19, 10], gear: [{ item: hand-weapon, custom: { cost: 121 } }] }
        bea: { at: [30, 20], class: hero, gear: [{ item: hand-weapon, custom: { cost: 371 } }] }
    play: [ann shoot bob, [3], [4], end-turn test, [4, 5]]
    expect: { winners: [0], routed: [false, true] }

  - name: An 8 stands
    rules: *test
    position: *quarter
    play: [ann shoot bob, [3], [4], end-turn test, [4, 4]]
    expect: { winners: null, active: 1 }

  - name: Without a Hero or a Champion, Leadership is 6
    rules: *test
    play: [ann shoot bob, [3], [4], end-turn test, [3, 4]]
    expect: { winners: [0] }

  - name: At that point an army may rout by choice
    rules: *test
    play: [ann shoot bob, [3], [4], end-turn rout]
    expect: { routed: [false, true] }

  - name: With three armies, the other two fight on
    position: { green: { cy: { at: [30, 5] } } }
    play: [ann shoot bob, [3], [4], end-turn]
    expect: { winners: null, routed: [false, true, false], active: 2 }

  - name: Leadership can be changed, so that 4 + 5 stands for a Hero with 9
    rules: { forced-rout: { test: true, hero: 9 }, unit-classes: off }
    position: *quarter
    play: [ann shoot bob, [3], [4], end-turn test, [4, 5]]
    expect: { winners: null, active: 1 }

  - name: A Champion's Leadership is 7
    rules: *test
    position:
      red: { bob: { at: [19, 10] }, bea: { at: [30, 20], class: champion } }
    play:
      [
        ann shoot bob,
        [3],
        [4],
        end-turn test,
        [3, 4],
        { expect: { winners: null } },
        end-turn end-turn test,
        [4, 4],
      ]
    expect: { winners: [0] }

  - name: Under a quarter lost, there is no test
    rules: *test
    position:
      red: { bob: { at: [19, 10] }, bea: { at: [30, 20], gear: [heavy-laser-rifle] } }
    play: [ann shoot bob, [3], [4], end-turn]
    expect: { prompt: unit, seat: 1 }
