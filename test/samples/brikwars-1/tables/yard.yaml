version: 1
name: The Yard
summary: One of every kind of terrain.
look: sand
width: 20
height: 14
terrain:
  - { kind: floor, type: ruins, box: [8, 5, 4, 4] }
  - { kind: rough, type: woods, corners: [[6, 10], [9, 11], [7, 13]] }
  - { kind: deep, type: water, box: [12, 11, 3, 3] }
  - { kind: low, type: crates, box: [9.5, 6, 1, 1] }
  - { kind: tall, box: [10, 0, 0.5, 2] }
  - { kind: door, box: [10, 2, 0.5, 2] }
zones: [[0, 0, 4, 14], [16, 0, 4, 14]]
