version: 1
name: Midnight Derby
summary: Four monsters, one lap of the cemetery.
order: 1
points: 1000
maps: [gallows-hill-cemetery]
seats:
  - force: moorland-stray
  - force: countess-vesper
  - force: crypt-spinner
  - force: sister-agnes
tips:
  - when: crypt
    text: Your crypt is six secret cards, each played once. For a first race, "Do it for me" picks a fair set.
  - when: deploy
    rule: race
    text: Race round corners 2, 3 and 4 in order, and back to the start. First home wins. Touching a corner on the way is enough.
  - when: preview
    text: "A turn starts with the victims: turn one up, and then you may move any one that is face up."
  - when: suspense
    text: "End a move on a victim to be blooded. From then on you can frenzy: a full move, and then a free attack for 1 damage."
  - when: victim-move
    text: Nobody runs through a victim. Put one in a rival's way, or on the square where your own move will end.
  - when: action
    rule: race
    text: "Now move: pick a lit square. The top row of your dial is your speed. Long grass and water stop a walker, and halve its next move."
  - when: victim-twist
    text: Some cards answer a moment such as this one. Play one now, or pass and keep it.
  - when: twist
    text: Pick a card in your crypt to read it. One that answers a rival's move must be armed there beforehand.
  - when: transformed
    rule: sprint
    text: The Stray becomes a werewolf with its first victim. Its Sprint adds 3 squares to every frenzy.
  - when: attacked
    text: An attack hits if two dice plus attack reach the defense. Each damage turns the dial a click, and wounded monsters slow down.
  - when: token-given
    rule: endurance
    text: Only cards and powers give action tokens. One is harmless. With two, rest a turn to lose them, or roll 4+ to Push on.
  - when: damaged
    rule: feel-the-burn
    text: Hurt, and holding a victim? As your turn starts, Feel the Burn trades the victim for a click of healing.
  - when: scoring-token
    rule: round-initiative
    text: On a racer's turn, its next corner is outlined. The order of play is rolled each round, so a rival may move twice before you do.
  - when: killed
    rule: no-rest-for-the-wicked
    text: Death is only a setback. A dead racer heals a click as its turn starts, and may rise and run at once.
