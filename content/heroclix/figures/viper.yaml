version: 1
name: Viper
icon: scorpion
points: 30
keywords: [Gilded Court]
generic-keywords: [Assassin]
dial:
  - [8 leap-climb, 9 poison, 16 combat-reflexes, 1 exploit-weakness]
  - [8 leap-climb, 9 poison, 16 combat-reflexes, 1 exploit-weakness]
  - [7, 9 poison, 15, 1]
  - [7, 8, 15, 1]
