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
  - { force: royal-escort, squares: [M6, M5, M7, N6] }
tips:
  - when: figure
    text: Knock out every enemy to win. Pick one of your figures, then a square to move to or an enemy to attack. Its card shows its dial; point at a power to see what it does.
  - when: action
    text: Powers give a figure better actions, shown as buttons. Running Shot and Charge move half as far, then attack. Grass hinders a move but gives cover.
  - when: moved
    text: Acting earns an action token. A figure may act on the next turn too, but the second token costs it a click of damage. A turn of rest clears its tokens.
  - when: attacked
    text: An attack hits when 2d6 plus attack reaches the defense. Each damage turns the dial one click, changing the figure's values and powers.
  - when: reroll
    text: Your figures share a named keyword, so the team has a few rerolls. A friend who can see the roller spends one, and takes an action token for it.
  - when: passed-on
    text: Mastermind passes a hit to an adjacent friend that is cheaper or shares a keyword. Deal with the underlings, or catch the Regent alone.
  - when: break-away
    text: Leaving an enemy's side takes a 4 or more on one die, and nobody can shoot while next to an enemy.
  - when: damaged
    text: Patch has Support, which heals an adjacent friend while neither is next to an enemy.
