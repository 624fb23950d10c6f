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
  - when: deploy
    text: Visit corners 2, 3 and 4 in order, and then get back to the start. Touching a corner on the way is enough.
  - when: suspense
    text: Nobody can run through a victim, so one in a doorway slows a rival down. End your own move on one to be blooded.
  - when: victim-taken
    text: A blooded monster can frenzy, which is a full move and then a free attack.
  - when: killed
    text: Death is only a setback. A dead racer heals a click each turn, and may rise.
