version: 1
name: Miller's Green
summary: A mill, a tumbledown cottage and some garden walls, with a copse on each side.
look: grass
width: 36
height: 24
terrain:
  - { kind: tall, type: mill, box: [16, 2, 4, 4] }
  - { kind: floor, type: ruins, box: [15, 16, 6, 5] }
  - { kind: tall, type: wall, box: [15, 20.5, 6, 0.5] }
  - { kind: tall, type: wall, box: [15, 18.5, 0.5, 2] }
  - { kind: tall, type: wall, box: [20.5, 18.5, 0.5, 2] }
  - { kind: low, type: wall, box: [16.5, 16, 3, 0.5] }
  - { kind: low, type: wall, box: [12, 8, 0.5, 5] }
  - { kind: low, type: wall, box: [23.5, 11, 0.5, 5] }
  - { kind: low, type: crates, box: [17.5, 10.5, 1, 2] }
  - { kind: rough, type: woods, corners: [[8, 17], [12, 16], [13, 20], [11, 23], [7.5, 22]] }
  - { kind: rough, type: woods, corners: [[28, 7], [24, 8], [23, 4], [25, 1], [28.5, 2]] }
  - { kind: deep, type: water, corners: [[9, 1], [13, 0.5], [14.5, 3], [12.5, 5], [9.5, 4]] }
zones:
  - [0, 0, 7, 24]
  - [29, 0, 7, 24]
  - [9, 0, 18, 4]
  - [9, 20, 18, 4]
