version: 1
name: First Patrol
summary: A small fight that teaches the game. Four of the Watch corner the Regent in the fish market.
order: 1
points: 200
first: 0
objects-each: 0
objects: [{ weight: light, at: E5 }, { weight: light, at: J6 }]
maps: [fish-market]
seats:
  - { force: night-patrol, squares: [B5, B6, B4, A5] }
  - { force: royal-escort, squares: [M6, M5, M7, N6, N7] }
tips:
  - when: figure
    text: Knock out every enemy to win. Pick a figure with a gold ring, then a square to move to or an enemy to attack.
  - when: action
    rule: running-shot
    text: Don't rush in. The Regent can run 4 squares and then shoot 6, and so can Nightwarden, from any square marked with a fist.
  - when: action
    text: Grass and water stop a move. Grass also gives cover, for +1 defense against shots. Walls and other figures block shots.
  - when: moved
    text: You have a few actions a turn, one at most for each figure. The turn ends when they are spent, or when you end it.
  - when: moved
    text: Each action earns a gold token. Act again next turn, and the second token usually costs 1 damage. A turn of rest clears them.
  - when: attacked
    text: An attack hits when two dice plus attack reach the defense. Point at a target to see the odds before you commit.
  - when: damaged
    text: The card shows a dial of speed, attack, defense and damage. Each damage turns it one click, and past the last is a knock-out.
  - when: damaged
    rule: support
    text: Coloured slots are powers; pick one to read it. Patch's Support heals an adjacent friend, away from enemies.
  - when: reroll
    rule: themed-rerolls
    text: Your figures share a named keyword, so the team has a few rerolls. Whoever spends one must see the roller, and takes a token.
  - when: passed-on
    rule: mastermind
    text: Mastermind lets the Regent pass a blow to an adjacent underling. Knock those out first, or catch him alone.
  - when: leadership
    rule: leadership
    text: Leadership can earn a side an extra action, and on a 5 or 6 it takes a token off an adjacent follower. Keep the team close.
  - when: break-away
    text: Leaving an enemy's side takes a 4 or more on one die. Until then, a figure can make close attacks but cannot shoot.
  - when: object
    text: Pick a crate, then a square, to grab it on the way. It can be swung once for 1 more damage, or thrown.
  - when: outwitted
    rule: outwit
    text: Outwit takes away one power for a round. It is a free action, so it costs no token and the figure can still act.
