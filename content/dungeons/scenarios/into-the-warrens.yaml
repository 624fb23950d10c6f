version: 1
name: Into the Warrens
summary: Solitaire. One team, Spawn that run themselves, and a dungeon that grows as you explore it.
order: 3
dungeon: goblin-warrens
chest-pool: [oak-coffer, miners-locker, thieves-cache, pilgrim-reliquary, war-chest, alchemist-case]
token-pool: { yellow: 2, blue: 5, red: 3 }
victim-pool: [gravedigger, farmer, cook, student]
spares: { wooden-door: 2, iron-door: 1, hindering: 3, water: 2, artifact: 2 }
chests: [{ at: N9 }, { at: N2 }, { at: M14 }]
tokens: [{ at: L7 }, { at: O4 }, { at: N12 }]
seats:
  - { force: lantern-company, entrance: A3 }
tips:
  - when: activate
    text: Pick a Hero, then a square. Each step costs speed points, and so do doors, chests and attacks.
  - when: trap-exposed
    text: A trap must be disarmed or sprung before the chest opens. Working slowly adds 2 to the roll.
  - when: chest-opened
    text: With a chest taken, the team may leave. Only gold that is carried out by your exit counts.
  - when: spawn-activations
    text: The Spawn run themselves, and go for the Hero with the lowest defence that they can reach.
