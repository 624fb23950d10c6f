version: 1
game: brikwars
name: Red Hand
type: knights
units:
  - name: Darius
    class: hero
    abilities: [heroic-ego]
    levels: { skill: 1, hp: 1 }
    cliche: { name: Dragon lord, feats: [leap, smite, sweep] }
    rides: Wagon
    gear:
      - { item: heavy-weapon, name: Fang, magic: { flight: 4 } }
      - shield
  - name: Crossbowman
    count: 4
    squad: Bolts
    gear: [{ item: short-ranged, name: Crossbow, upgrades: { range: 2 } }]
  - name: Wagon
    creation: { size: 3, level: 1, move: 6, seats: 2 }
    gear: [{ item: gun, size: 2 }]
