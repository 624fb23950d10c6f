version: 1
game: heroclix
cases:
  - name: Everyone adjacent to the target is attacked too, friends included, for 2 each
    position:
      figures:
        hero: { at: A4, powers: [energy-explosion], range: 4, damage: 4 }
        pal: { at: F3 }
        foe: { seat: 1, at: E4 }
        thug: { seat: 1, at: F5 }
        far: { seat: 1, at: G4 }
    play: [hero energy-explosion foe, [3, 4]]
    expect: { foe: { click: 3 }, thug: { click: 3 }, pal: { click: 3 }, far: { click: 1 } }

  - name: The one roll is compared with each defense, even if the first target is missed
    position:
      figures:
        hero: { at: A4, powers: [energy-explosion], range: 4 }
        foe: { seat: 1, at: E4, defense: 18 }
        thug: { seat: 1, at: F4 }
    play: [hero energy-explosion foe, [3, 4]]
    expect: { foe: { click: 1 }, thug: { click: 3 } }

  - name: A figure between two targets is hit once
    position:
      figures:
        hero: { at: A4, powers: [energy-explosion], range: 4, targets: 2 }
        foe: { seat: 1, at: E3 }
        thug: { seat: 1, at: E5 }
        middle: { seat: 1, at: F4 }
    play: [hero energy-explosion foe thug, [3, 4]]
    expect: { foe: { click: 3 }, thug: { click: 3 }, middle: { click: 3 } }

  - name: Those who become targets get no Shape Change, but may use Super Senses
    position:
      figures:
        hero: { at: A4, powers: [energy-explosion], range: 4 }
        foe: { seat: 1, at: E4 }
        mimic: { seat: 1, at: F4, powers: [shape-change] }
        dodger: { seat: 1, at: F5, powers: [super-senses] }
    play:
      - hero energy-explosion foe
      - [3, 4]
      - expect: { roll: super-senses }
      - [5]
    expect: { mimic: { click: 3 }, dodger: { click: 1 } }

  - name: Enhancement adds nothing, and a critical hit adds 1 for each
    position:
      figures:
        hero: { at: A4, powers: [energy-explosion], range: 4 }
        pal: { at: A5, powers: [enhancement] }
        foe: { seat: 1, at: E4 }
        thug: { seat: 1, at: F4 }
    play: [hero energy-explosion foe, [6, 6], leave]
    expect: { foe: { click: 4 }, thug: { click: 4 } }

  - name: The blast does not cross a wall
    position:
      map:
        terrain: |
          . . . . . .
        walls: [E1|F1]
      figures:
        hero: { at: A1, powers: [energy-explosion], range: 4 }
        foe: { seat: 1, at: E1 }
        thug: { seat: 1, at: F1 }
    play: [hero energy-explosion foe, [3, 4]]
    expect: { foe: { click: 3 }, thug: { click: 1 } }
