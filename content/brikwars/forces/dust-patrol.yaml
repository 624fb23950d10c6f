version: 1
name: Dust Patrol
summary: With a vehicle, 139 CP. Two squads of irregulars, a scrapper, and a gun buggy with its driver and gunner.
type: raiders
units:
  - name: Marshal Reyes
    icon: western-hat
    class: hero
    abilities: [heroic-ego]
    levels: { skill: 1, armor: 1, hp: 1 }
    learned: [double-shot]
    cliche: { name: Lone gunslinger, feats: [smite, sweep, dodge] }
    gear: [{ item: short-ranged, name: Revolver, tags: [pistol] }, { item: hand-weapon, name: Knife }]
  - name: Knuckles
    icon: high-kick
    class: champion
    abilities: [karate-fig, overwhelming-initiative]
    levels: { skill: 1, move: 1, hp: 1 }
  - name: Rifleman
    count: 4
    icon: winchester-rifle
    squad: Rifles
    stats: { skill: 1 }
    gear: [{ item: long-ranged, name: Rifle }]
  - name: Scrapper
    count: 4
    icon: gas-mask
    squad: Scrappers
    abilities: [shock-trooper]
    gear: [{ item: hand-weapon, name: Wrench, count: 2 }, body-armor]
  - name: Buggy
    icon: jeep
    class: special
    creation: { size: 3, level: 1, move: 10, seats: 2 }
    gear: [{ item: gun, name: Swivel Gun, size: 2 }]
  - name: Driver
    icon: steering-wheel
    rides: Buggy
    abilities: [piloting]
    gear: [{ item: short-ranged, name: Revolver, tags: [pistol] }]
  - name: Gunner
    icon: steampunk-goggles
    rides: Buggy
    stats: { skill: 2 }
    gear: [{ item: hand-weapon, name: Knife }]
