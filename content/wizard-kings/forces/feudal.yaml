version: 1
name: Feudals
summary: Pikes, bows and knights, with wizards who rally friends and send foes away.
includes: [common, chaos]
# `printed` lists the figures known to be the printed ones. All the others are stand-ins.
blocks:
  - name: Wizard
    icon: wizard-face
    role: wizard
    rating: A+
    move: 3
    type: flyer
    cost: 2
    steps: 4
    printed: [rating, cost, steps]
  - name: Levy
    icon: pitchfork
    rating: C1
    move: 2
    cost: 1
    steps: 4
  - name: Pikeman
    icon: pikeman
    rating: C3
    move: 2
    cost: 2
    steps: 4
  - name: Archer
    icon: bowman
    rating: A2
    move: 2
    cost: 3
    steps: 3
  - name: Knight
    icon: mounted-knight
    rating: B3
    move: 3
    type: horse
    cost: 4
    steps: 3
spells:
  - { name: Foes Begone, level: 1, effect: repel, blocks: 1 }
  - { name: Bless, level: 1, effect: strengthen, who: one }
  - { name: Herald, level: 2, effect: call, blocks: 2 }
  - { name: Crusade, level: 3, effect: strengthen, who: all }
