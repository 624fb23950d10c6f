version: 1
name: Hirelings
blocks:
  - { name: Keep, role: castle, rating: B4, cost: 4, steps: 4, printed: [rating] }
  - { name: Purse, role: treasure, move: 2, cost: 1, steps: 4, pool: 1 }
  - name: Wyrm
    icon: spiked-dragon-head
    rating: A4
    move: 3
    type: flyer
    cost: 8
    steps: 2
    power: { name: Breath, effect: spread, dice: 6, firepower: 3 }
artifacts:
  - { name: Lance, cost: 4, firepower: 1 }
