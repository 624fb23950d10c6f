version: 1
name: Blink
icon: ghost
points: 45
keywords: [Skyline Couriers]
generic-keywords: [Mutant, Spy]
passengers: 1
dial:
  - [10 phasing-teleport, 9, 17 super-senses, 2 exploit-weakness]
  - [10 phasing-teleport, 9, 17 super-senses, 2 exploit-weakness]
  - [9 phasing-teleport, 9 steal-energy, 16 super-senses, 1 exploit-weakness]
  - [8 stealth, 8 steal-energy, 16, 1]
  - [8 stealth, 8, 15, 1]
