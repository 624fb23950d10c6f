version: 1
name: Chaos blocks
# `printed` lists the figures known to be the printed ones. All the others, and the powers, are stand-ins.
blocks:
  - name: Kraken
    icon: giant-squid
    rating: B3
    move: 3
    type: aquatic
    cost: 3
    steps: 4
    power: { name: Crush, effect: target, dice: 4, firepower: 2 }
  - name: Demon
    icon: daemon-skull
    rating: B3
    move: 2
    cost: 5
    steps: 3
    power: { name: Hellfire, effect: target, dice: 4, firepower: 3 }
    printed: [name, cost]
  - name: Dragon
    icon: spiked-dragon-head
    rating: A4
    move: 3
    type: flyer
    cost: 8
    steps: 4
    power: { name: Dragonfire, effect: spread, dice: 6, firepower: 3 }
    printed: [name, cost]
