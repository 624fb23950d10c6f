version: 1
name: Undead
summary: Cheap shamblers and swift vampires, with wizards who raise the dead and spend them.
includes: [common, chaos]
# `printed` lists the figures known to be the printed ones. All the others are stand-ins.
blocks:
  - name: Necrom
    icon: grim-reaper
    role: wizard
    rating: A+
    move: 3
    type: flyer
    cost: 2
    steps: 4
    printed: [name, rating, cost, steps]
  - name: Zombie
    icon: shambling-zombie
    rating: C1
    move: 2
    type: amphibian
    cost: 1
    steps: 4
    printed: [name]
  - name: Skeleton
    icon: skeleton
    rating: B2
    move: 2
    type: desert
    cost: 2
    steps: 4
  - name: Deathbow
    icon: bow-arrow
    rating: A2
    move: 2
    cost: 3
    steps: 3
    printed: [name]
  - name: Varghan
    icon: wolf-head
    rating: B2
    move: 3
    type: horse
    cost: 3
    steps: 3
    printed: [name, type]
  - name: Vampire
    icon: vampire-dracula
    rating: B3
    move: 3
    type: flyer
    cost: 5
    steps: 3
    printed: [name]
spells:
  - { name: Wither, level: 1, effect: target, dice: 4, firepower: 2 }
  - { name: Raise Dead, level: 2, effect: summon, block: Skeleton, steps: 3 }
  - { name: Sacrifice, level: 3, effect: sacrifice, hits: 2 }
