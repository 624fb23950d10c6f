version: 1
name: The Regent
icon: crowned-skull
points: 95
range: 6
keywords: [Gilded Court]
generic-keywords: [Politician, Ruler]
unique: true
special-powers:
  - name: Cornered
    powers: [toughness, willpower]
    modifiers: [{ value: attack, by: 1 }]
dial:
  - [7 running-shot, 11 penetrating-psychic-blast, 17 mastermind, 3 leadership]
  - [7 running-shot, 10 penetrating-psychic-blast, 17 mastermind, 3 leadership]
  - [6 mind-control, 10, 17 mastermind, 3 outwit]
  - [6 mind-control, 10, 16 mastermind, 2 outwit]
  - [6, 9, 16 cornered, 2 perplex]
  - [5, 9, 16 cornered, 2 perplex]
