version: 1
name: Moorland Stray
icon: wolf-howl
summary: A lean dog until it tastes a victim, and then a werewolf.
points: 75
classes: [Werewolf]
cabal: Moon
cabal-powers: [pack-tactics]
other-side:
  name: Moorland Terror
  icon: werewolf
  when: victim
  swaps: { dodge: unstoppable, exploit: rampage }
  continuous: [sprint]
dial:
  - [7, 10 exploit, 16 dodge, 3]
  - [7, 10 exploit, 16 dodge, 3]
  - [7, 9, 16, 2]
  - [6, 8 exploit, 15 dodge, 2]
  - [6 regenerate, 8, 15, 2]
  - [6 regenerate, 7, 14, 1]
