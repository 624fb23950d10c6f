version: 1
name: Common blocks
# `printed` lists the figures known to be the printed ones. All the others are stand-ins.
blocks:
  - name: Apprentice
    icon: pointy-hat
    role: wizard
    rating: B+
    move: 2
    type: flyer
    cost: 1
    steps: 3
    printed: [rating]
  - name: Hero
    icon: swordman
    role: hero
    rating: A3
    move: 3
    cost: 5
    steps: 3
  - name: Castle
    icon: tower-flag
    role: castle
    rating: C3
    cost: 2
    steps: 4
    printed: [name, cost]
  - name: Great castle
    icon: castle
    role: castle
    rating: B4
    cost: 4
    steps: 4
    printed: [rating]
  - name: Haven
    icon: camping-tent
    role: haven
    rating: C2
    cost: 1
    steps: 3
    printed: [name]
  - name: Silver
    icon: two-coins
    role: treasure
    move: 2
    cost: 1
    steps: 4
    printed: [name, move]
  - name: Gold
    icon: open-treasure-chest
    role: treasure
    move: 1
    cost: 3
    steps: 4
    printed: [name]
artifacts:
  - { name: Sword, cost: 4, firepower: 1 }
  - { name: Banner, cost: 4, strength: 1 }
  - { name: Boots, cost: 4, move: 1 }
