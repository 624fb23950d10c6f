version: 1
name: Ninth Orbital
summary: Space, 499 CP. Lasers, bolters, rockets, a walker, and a sniper who is already behind you.
type: space
units:
  - name: Commander Vesna
    icon: astronaut-helmet
    class: hero
    abilities: [heroic-ego]
    levels: { skill: 1, armor: 1, hp: 1 }
    learned: [force-of-ego]
    cliche: { name: Star commander, feats: [leap, sweep, dodge] }
    gear: [assault-rifle, { item: hand-weapon, name: Sabre }, body-armor]
  - name: Ghost
    icon: crosshair
    class: champion
    abilities: [operation-recon, sniper]
    levels: { skill: 1 }
    learned: [stealthy]
    gear: [death-sniper-rifle]
  - name: Sergeant Okoro
    icon: corporal
    class: champion
    abilities: [aura-of-redbull, leadership]
    levels: { skill: 1, armor: 1, hp: 1 }
    gear: [laser-rifle]
  - name: Trooper
    count: 6
    icon: space-suit
    squad: Rifle Squad
    stats: { skill: 1 }
    gear: [laser-rifle, { item: explosive, name: Grenade }, body-armor]
  - name: Boarder
    count: 6
    icon: mp5
    squad: Boarding Squad
    stats: { skill: 1 }
    gear: [smg, { item: hand-weapon, name: Cutter }, body-armor]
  - name: Breacher
    count: 5
    icon: energy-sword
    class: leet
    squad: Breachers
    stats: { skill: 1, armor: 1 }
    abilities: [shock-trooper, side-step]
    gear: [{ item: hand-weapon, name: Arc Blade, count: 2 }, body-armor]
  - name: Gunner
    count: 4
    icon: minigun
    class: leet
    squad: Heavy Squad
    stats: { hp: 1, move: 2 }
    abilities: [hardy-boy, capable-athlete]
    gear: [heavy-bolter, body-armor]
  - name: Rocketeer
    count: 3
    icon: rocket
    squad: Rocket Team
    stats: { skill: 2 }
    gear: [{ item: rocket, count: 2 }, { item: short-ranged, name: Sidearm }]
  - name: Strider
    icon: battle-mech
    class: special
    creation: { size: 3, level: 1, move: 6, mind: full, seats: 0 }
    stats: { skill: 1 }
    gear: [{ item: gun, name: Pulse Cannon, size: 2, count: 2 }]
  - name: Drone
    count: 2
    icon: delivery-drone
    class: special
    creation: { size: 1, level: 1, move: 8, flies: true, mind: full, seats: 0 }
    gear: [{ item: gun, name: Stinger }]
