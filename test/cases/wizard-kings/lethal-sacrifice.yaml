version: 1
game: wizard-kings
position:
  hexes: ". . . ."
  entered: [A1-B1]
  seats:
    - { force: undead, blocks: { A1: "Necrom(4), Zombie(2)" } }
    - { force: orcs, blocks: { B1: "Ogre(2), Goblin(4)" } }
cases:
  - name: Sacrifice eliminates its target, and spare hits go nowhere
    position:
      seats:
        - { force: undead, blocks: { A1: "Necrom(4), Zombie(4)" } }
        - { force: orcs, blocks: { B1: "Ogre(2), Goblin(4)" } }
    play:
      - sacrifice take-2-zombie ogre
    expect: { blocks: { B1: "Necrom(1), Zombie(2), Goblin(4)" } }

  - name: It may take the friend's last step too
    play:
      - sacrifice take-2-zombie goblin
    expect: { blocks: { B1: "Necrom(1), Ogre(2)" } }

  - name: No other spell eliminates
    play:
      - wither ogre
      - [1, 1, 1, 1]
    expect: { blocks: { B1: "Necrom(3), Zombie(2), Goblin(4), Ogre(1)" } }
