version: 1
name: The Old Mint
summary: Two rival teams of three cross four rooms, and set the Spawn on each other as they go. Start here.
order: 1
dungeon:
  name: The Old Mint
  terrain: |
    # # # # # . . . . . # . . % % # # # # #
    # . . . # . . . . . # . . . . # # # # #
    . . . . . . . . . . . . . . . # # # # #
    # . . . # . . . . . # . . . . # # # # #
    # # # # # % . . . . # : . . . # # # # #
    # # # # # # # . # # # # . # # # # # # #
    # # # # # . . . . # . . . . . # . . . #
    # # # # # . . . . . . . . . . . . . . .
    # # # # # ~ . . . # . . . . . # . . . #
    # # # # # ~ ~ . . # % . . . . # # # # #
  chambers: [K1:O5, F1:J5, F6:J10, K6:O10]
  hallways: [A2:E4, P7:T9]
  wooden-doors: ["J3|K3", "H5|H6", "J8|K8"]
  iron-doors: ["M5|M6"]
  entrances: [A3, T8]
chest-pool: [oak-coffer, miners-locker, pilgrim-reliquary, war-chest, thieves-cache]
token-pool: { yellow: 5, blue: 1 }
victim-pool: [gravedigger, cook]
spares: { hindering: 2, water: 1, artifact: 1 }
chests: [{ at: H1 }, { at: M10 }, { at: O2 }, { at: F7 }]
tokens: [{ at: J5 }, { at: K7 }, { at: O4 }, { at: H9 }]
seats:
  - entrance: A3
    exit: T8
    force:
      name: The Lamplighters
      heroes: [brannoc-the-bold, wren-quickfinger, { figure: sister-ilse, level: 2 }]
      spawn:
        [cellar-rat, skeleton, zombie, goblin-sneak, skeleton-archer, crypt-spider, dire-boar, orc-reaver]
  - entrance: T8
    exit: A3
    force:
      name: The Cinder Crew
      heroes: [korga-ironjaw, fennick-ashbow, tamsin-underbough]
      spawn: [cave-bat, skeleton, zombie, bog-newt, kobold-pikeman, plague-zombie, frost-imp, shield-warden]
tips:
  - when: activate
    text: Open chests, then leave by the door in your colour, at the far end. The most gold carried out wins. Pick a Hero to begin.
  - when: action
    text: Each square shows its cost in speed points. The darker ones leave the 4 that an attack or a chest takes.
  - when: explored
    rule: living-dungeon
    text: "The dungeon is alive: each new room may gain monsters, rubble or treasure. A move stops if it does, and you can go on."
  - when: moved
    text: A Hero acts until its points are spent or you pick the next. To use a chest or a door, stand beside it and pick it.
  - when: converted
    text: A token turns into Spawn when a Hero enters its room. To attack, pick an enemy with a red ring. That ends the activation.
  - when: spawn-activations
    text: After their Heroes, each player runs the Spawn. Send them at your rival; those in a room with your Heroes will not obey.
  - when: spawn
    text: Your rival has disturbed something, so you choose which Spawn come out. Any of these will do.
  - when: attacked
    text: Two dice plus attack must reach the defence. Each click of damage turns the dial on, to weaker values and other abilities.
  - when: damaged
    text: Next to an enemy, a figure cannot shoot, and must roll to break away before it moves. Healers can turn a dial back.
  - when: trap-exposed
    text: Disarming a trap takes 3 speed points, or 6 for +2 on the roll. Disarmed or sprung, the chest then opens for 4.
  - when: gold
    text: Pooled gold is safe if any of your Heroes gets out. Gold that one Hero keeps is lost if it dies.
  - when: chest-opened
    text: Once your team has a chest, a Hero on your exit may leave. More chests mean more gold, and more risk.
  - when: chest-opened
    rule: theft
    text: Beside a rival Hero, you may steal in place of attacking. It is harder than a hit, and gains you 50 gold.
  - when: marks-cleared
    text: A Spawn that has acted shows an hourglass, and nobody can run it until the marks clear, every third turn.
