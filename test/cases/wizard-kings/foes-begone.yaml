version: 1
game: wizard-kings
position:
  hexes: |
    . . .
     . . .
    . . .
  entered: [A2-B2]
  seats:
    - { force: feudal, blocks: { A2: Wizard(4) } }
    - { force: orcs, blocks: { B2: "Orc(4), Ogre(4), Goblin(4)" } }
cases:
  - name: A roll of 1 sends nobody away, and the step is still paid
    play:
      - foes-begone
      - [1]
    expect: { blocks: { B2: "Wizard(3), Goblin(4), Ogre(4), Orc(4)" }, prompt: next-block }

  - name: A roll of 2 sends one block of the caster's choice
    play:
      - foes-begone
      - [2]
      - expect: { prompt: spell-target, seat: 0 }
      - ogre
      - ogre-to-C2
    expect: { blocks: { B2: "Wizard(3), Goblin(4), Orc(4)", C2: Ogre(4) } }

  - name: A roll of 3 sends two
    play:
      - foes-begone
      - [3]
      - ogre
      - { refuse: ogre, answer: orc }
      - orc-to-B1 ogre-to-C2
    expect: { blocks: { B1: Orc(4), B2: "Wizard(3), Goblin(4)", C2: Ogre(4) } }

  - name: A block that cannot retreat stays
    position:
      sides: { mountain: B2-B1 B2-C1 B2-C2 B2-B3 B2-C3 }
    play:
      - foes-begone
      - [3]
      - orc ogre
      - ogre-to-C2
    expect: { blocks: { B2: "Wizard(3), Goblin(4), Orc(4)", C2: Ogre(4) } }

  - name: Two may be rolled when there is only one to send, and the battle is then won
    position:
      seats:
        - { force: feudal, blocks: { A2: Wizard(4) } }
        - { force: orcs, blocks: { B2: Orc(4) } }
    play:
      - foes-begone
      - [3]
      - orc-to-C2
    expect: { blocks: { B2: Wizard(3), C2: Orc(4) }, prompt: regroup-block }

  - name: A fort cannot be sent away
    position:
      seats:
        - { force: feudal, blocks: { A2: Wizard(4) } }
        - { force: orcs, blocks: { B2: "Haven(3), Orc(4), Goblin(4)" } }
    play:
      - foes-begone
      - [2]
      - { refuse: haven, offer: [orc, goblin] }
