version: 1
name: Showdown
summary: Three a side in a farmyard, with the same kit. It is over in a few minutes.
order: 5
rounds: 8
table:
  name: The Farmyard
  look: grass
  width: 22
  height: 14
  terrain:
    - { kind: tall, type: house, box: [9.5, 5.5, 3, 3] }
    - { kind: low, type: wall, box: [6, 2, 0.5, 3] }
    - { kind: low, type: wall, box: [15.5, 9, 0.5, 3] }
    - { kind: low, type: crates, box: [6, 10, 1, 2] }
    - { kind: low, type: crates, box: [15, 2, 1, 2] }
  zones:
    - [0, 0, 3, 14]
    - [19, 0, 3, 14]
seats:
  - force:
      name: The Ranchers
      type: raiders
      units:
        - name: Foreman
          icon: western-hat
          stats: { skill: 2 }
          gear: [{ item: short-ranged, name: Revolver }]
        - name: Lookout
          icon: winchester-rifle
          stats: { skill: 2 }
          gear: [{ item: long-ranged, name: Rifle }]
        - name: Farrier
          icon: high-kick
          stats: { skill: 2 }
          gear: [{ item: heavy-weapon, name: Hammer }, shield]
  - force:
      name: The Rustlers
      type: raiders
      units:
        - name: Ringleader
          icon: bandana
          stats: { skill: 2 }
          gear: [{ item: short-ranged, name: Revolver }]
        - name: Poacher
          icon: musket
          stats: { skill: 2 }
          gear: [{ item: long-ranged, name: Rifle }]
        - name: Bruiser
          icon: gas-mask
          stats: { skill: 2 }
          gear: [{ item: heavy-weapon, name: Crowbar }, shield]
