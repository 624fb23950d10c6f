version: 1
name: Saltmarsh Rogues
summary: Pirates, 142 CP. Cutlasses, muskets, a brace of pistols, and a nose for gold.
type: pirates
units:
  - name: Captain Bess
    icon: pirate-captain
    class: hero
    abilities: [heroic-ego]
    levels: { skill: 1, armor: 1, hp: 1 }
    learned: [have-at-you]
    cliche: { name: Swashbuckler, feats: [leap, sweep, dodge] }
    gear: [{ item: hand-weapon, name: Cutlass, count: 2 }, body-armor]
  - name: Two-Shot Tam
    icon: crossed-pistols
    class: champion
    abilities: [gunz-blazin, switcheroo]
    levels: { skill: 1, armor: 1, hp: 1 }
    gear: [{ item: short-ranged, name: Flintlock, count: 2, tags: [pistol] }]
  - name: Deckhand
    count: 5
    icon: bandana
    squad: Deckhands
    tags: [corsair]
    stats: { skill: 1, move: 2 }
    abilities: [gold-lust]
    gear: [{ item: heavy-weapon, name: Boat Hook, tags: [pointed] }, shield]
  - name: Musketeer
    count: 4
    icon: musket
    squad: Muskets
    stats: { skill: 1 }
    abilities: [sniper]
    gear: [{ item: long-ranged, name: Musket }]
  - name: Powder Monkey
    icon: unlit-bomb
    stats: { skill: 1 }
    abilities: [master-thrower]
    gear: [{ item: explosive, name: Bomb, count: 3 }]
