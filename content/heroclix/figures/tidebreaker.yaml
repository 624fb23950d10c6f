version: 1
name: Tidebreaker
icon: kraken-tentacle
points: 220
range: 6
targets: 2
keywords: [Deep Choir]
generic-keywords: [Deity, Monster]
unique: true
prime: true
size: colossal
base: [2, 2]
symbols: [swim, indomitable]
special-powers:
  - name: Undertow
    powers: [plasticity, sidestep]
    modifiers: [{ value: defense, by: -1, for: adjacent-enemies }]
dial:
  - [9 charge, 12 super-strength, 18 impervious, 4]
  - [9 charge, 11 super-strength, 18 invincible, 4]
  - [8 running-shot, 11 energy-explosion, 17 invincible, 4]
  - [8 running-shot, 11 penetrating-psychic-blast, 17 invulnerability, 4]
  - [8 charge, 11 quake, 17 invulnerability, 3]
  - [7 undertow, 10 quake, 17 invulnerability, 3]
  - [7 undertow, 10 steal-energy, 17 toughness, 3 exploit-weakness]
  - [7 flurry, 10 steal-energy, 16 toughness, 3 exploit-weakness]
  - [6 flurry, 9 steal-energy, 16 regeneration, 3]
  - [6, 9, 16 regeneration, 3]
