version: 1
name: Shade
icon: ninja-head
points: 45
keywords: [Harbour Watch]
generic-keywords: [Martial Artist, Spy]
improved-movement: [hindering]
dial:
  - [8 stealth, 10 blades-claws-fangs, 17 combat-reflexes, 2]
  - [8 stealth, 10 blades-claws-fangs, 16 combat-reflexes, 2]
  - [7 flurry, 9 precision-strike, 16 super-senses, 2]
  - [7 flurry, 9 precision-strike, 16 super-senses, 1 exploit-weakness]
  - [6, 8, 15, 1 exploit-weakness]
