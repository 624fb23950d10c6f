version: 1
name: Crater Station
summary: A wrecked outpost among craters, with enough walls to cross it alive.
look: moon
width: 54
height: 36
terrain:
  - { kind: floor, type: building, box: [22, 14, 10, 8] }
  - { kind: tall, type: wall, box: [22, 14, 10, 0.5] }
  - { kind: tall, type: wall, box: [22, 21.5, 10, 0.5] }
  - { kind: tall, type: wall, box: [22, 14.5, 0.5, 2.5] }
  - { kind: door, box: [22, 17, 0.5, 2] }
  - { kind: tall, type: wall, box: [22, 19, 0.5, 2.5] }
  - { kind: tall, type: wall, box: [31.5, 14.5, 0.5, 2.5] }
  - { kind: door, box: [31.5, 17, 0.5, 2] }
  - { kind: tall, type: wall, box: [31.5, 19, 0.5, 2.5] }
  - { kind: tall, type: tank, box: [30, 3, 3, 6] }
  - { kind: tall, type: tank, box: [21, 27, 3, 6] }
  - { kind: low, type: wall, box: [17, 4, 0.5, 7] }
  - { kind: low, type: wall, box: [36.5, 25, 0.5, 7] }
  - { kind: low, type: crates, box: [16, 21, 1, 4] }
  - { kind: low, type: crates, box: [37, 11, 1, 4] }
  - { kind: rough, type: crater, corners: [[22, 5], [25, 4], [27, 6.5], [26, 10], [22.5, 10], [21, 7.5]] }
  - { kind: rough, type: crater, corners: [[32, 31], [29, 32], [27, 29.5], [28, 26], [31.5, 26], [33, 28.5]] }
zones:
  - [0, 0, 13, 36]
  - [41, 0, 13, 36]
  - [15, 0, 24, 7]
  - [15, 29, 24, 7]
