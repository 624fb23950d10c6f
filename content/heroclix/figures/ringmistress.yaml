version: 1
name: Ringmistress
icon: queen-crown
points: 70
range: 5
keywords: [Night Carnival]
generic-keywords: [Celebrity]
unique: true
traits:
  - name: The Show Begins
    grants-keywords: [{ keyword: Mystical, generic: true, for: friends }]
  - name: Unmasking
    removes-keywords: [{ keyword: Spy, for: enemies }]
dial:
  - [8 mind-control, 10 incapacitate, 17 super-senses, 2 leadership]
  - [8 mind-control, 10 incapacitate, 17 super-senses, 2 leadership]
  - [7 sidestep, 10 penetrating-psychic-blast, 16 mastermind, 2 probability-control]
  - [7 sidestep, 9 penetrating-psychic-blast, 16 mastermind, 2 probability-control]
  - [6, 9, 16, 2 perplex]
  - [6, 8, 15, 2 perplex]
