version: 1
name: Oakshield Host
summary: Fantasy, 498 CP. Knights, longbows, a wizard, a troll and a small dragon, behind a queen who leads from the front.
type: fantasy
units:
  - name: Queen Maud
    icon: queen-crown
    class: hero
    abilities: [heroic-ego]
    levels: { skill: 1, armor: 1, hp: 1 }
    learned: [aura-of-competence]
    cliche: { name: Warrior queen, feats: [smite, sweep, dodge] }
    gear: [{ item: heavy-weapon, name: Broadsword }, shield, body-armor]
  - name: Old Thistle
    icon: wizard-face
    class: champion
    tags: [attuned]
    abilities: [magicks]
    learned: [sorcerous-training]
    magick: { name: Storm, feats: [blast, leap, dodge] }
    gear: [{ item: hand-weapon, name: Staff, magic: { flight: 4 } }]
  - name: Sir Corvin
    icon: black-knight-helm
    class: champion
    abilities: [legendary-duelist, have-at-you]
    levels: { skill: 1, attacks: 1, hp: 1 }
    gear: [{ item: hand-weapon, name: Sword, count: 2 }, body-armor]
  - name: Mother Wren
    icon: nun-face
    class: champion
    abilities: [call-upon-brick-gods]
    levels: { hp: 1 }
    learned: [aura-of-kevlar]
    gear: [{ item: hand-weapon, name: Crook, tags: [channeling] }]
  - name: Spearman
    count: 6
    icon: spartan
    squad: Spears
    stats: { skill: 1 }
    abilities: [deft-striker]
    gear: [{ item: heavy-weapon, name: Spear, tags: [pointed] }, shield, body-armor]
  - name: Destrier
    count: 4
    icon: horse-head
    class: special
    # A horse as we recall it. Correct it here from your own copy of the rules.
    creation: { size: 2, level: 0, move: 10, mind: half, monster: true, seats: 1 }
    gear: [{ item: melee, name: Kick }]
    squad: Knights
  - name: Knight
    count: 4
    icon: visored-helm
    class: leet
    rides: Destrier
    stats: { skill: 1, armor: 2 }
    abilities: [fervent-charge]
    gear: [{ item: two-handed-weapon, name: Lance, tags: [pointed] }, shield, body-armor]
  - name: Berserker
    count: 5
    icon: viking-head
    class: leet
    squad: Berserkers
    stats: { skill: 2, hp: 1 }
    abilities: [mighty-warrior, bulging-biceps, capable-athlete]
    gear: [{ item: two-handed-weapon, name: Great Axe }, body-armor]
  - name: Archer
    count: 6
    icon: bowman
    squad: Archers
    stats: { skill: 1 }
    abilities: [eyes-of-a-hawk]
    gear: [{ item: long-ranged, name: Longbow }, { item: hand-weapon, name: Knife }]
  - name: Ranger
    count: 5
    icon: hood
    class: leet
    squad: Rangers
    stats: { skill: 1 }
    abilities: [sniper, dodgey, eyes-of-a-hawk]
    gear: [{ item: long-ranged, name: Longbow }]
  - name: Troll
    icon: troll
    class: special
    creation: { size: 3, level: 1, move: 6, mind: full, monster: true, seats: 0 }
    gear: [{ item: melee, name: Tree Trunk, size: 3 }]
  - name: Dragonet
    icon: dragon-head
    class: special
    creation: { size: 3, level: 1, move: 8, flies: true, mind: full, monster: true, seats: 0 }
    gear: [{ item: gun, name: Fiery Breath, size: 2 }]
