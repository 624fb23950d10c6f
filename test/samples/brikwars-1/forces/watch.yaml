version: 1
name: The Watch
type: guards
units:
  - { name: Reeve, class: hero, abilities: [heroic-ego], levels: { hp: 1 }, rides: Cob, gear: [hand-weapon, shield] }
  - { name: Cob, class: special, stock: horse }
  - { name: Watchman, count: 3, squad: Patrol, gear: [{ item: long-ranged, name: Crossbow }] }
