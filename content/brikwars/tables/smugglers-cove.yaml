version: 1
name: Smugglers' Cove
summary: Sand, rocks and a ruined customs house, with the sea along one edge.
look: sand
width: 40
height: 28
terrain:
  - { kind: deep, type: water, corners: [[9, 28], [12, 25], [17, 23.5], [23, 23.5], [28, 25], [31, 28]] }
  - { kind: floor, type: ruins, box: [16, 10, 8, 6] }
  - { kind: tall, type: wall, box: [16, 10, 3, 0.5] }
  - { kind: tall, type: wall, box: [21, 15.5, 3, 0.5] }
  - { kind: low, type: wall, box: [16, 12.5, 0.5, 3.5] }
  - { kind: low, type: wall, box: [23.5, 10, 0.5, 3.5] }
  - { kind: tall, type: rock, corners: [[11, 4], [13.5, 3], [14.5, 5.5], [12.5, 7.5], [10.5, 6.5]] }
  - { kind: tall, type: rock, corners: [[29, 4], [26.5, 3], [25.5, 5.5], [27.5, 7.5], [29.5, 6.5]] }
  - { kind: low, type: crates, box: [12, 18, 1, 3] }
  - { kind: low, type: crates, box: [27, 18, 1, 3] }
  - { kind: rough, type: palms, corners: [[17, 0.5], [23, 0.5], [23.5, 3], [20, 3.5], [16.5, 3]] }
zones:
  - [0, 0, 7, 28]
  - [33, 0, 7, 28]
  - [9, 0, 22, 3]
  - [9, 23, 22, 5]
