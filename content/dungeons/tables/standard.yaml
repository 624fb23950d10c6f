version: 1
name: Standard
# Stand-ins, on the scale of the printed tables. A row covers the 2d6 totals up to its own.
tokens:
  yellow:
    - { up-to: 2, count: 0, cap: 0 }
    - { up-to: 4, count: 1, cap: 15 }
    - { up-to: 6, count: 1, cap: 20 }
    - { up-to: 8, count: 2, cap: 25 }
    - { up-to: 10, count: 2, cap: 30 }
    - { up-to: 12, count: 3, cap: 35 }
  blue:
    - { up-to: 2, count: 0, cap: 0 }
    - { up-to: 4, count: 1, cap: 25 }
    - { up-to: 6, count: 2, cap: 30 }
    - { up-to: 8, count: 1, cap: 40 }
    - { up-to: 10, count: 2, cap: 40 }
    - { up-to: 12, count: 3, cap: 45 }
  red:
    - { up-to: 2, count: 1, cap: 35 }
    - { up-to: 4, count: 2, cap: 50 }
    - { up-to: 6, count: 2, cap: 65 }
    - { up-to: 8, count: 3, cap: 75 }
    - { up-to: 10, count: 2, cap: 90 }
    - { up-to: 12, count: 3, cap: 130 }
artifact:
  - { up-to: 4, damage: 1 }
  - { up-to: 7 }
  - { up-to: 9, heal: 2 }
  - { up-to: 11, gold: 50 }
  - { up-to: 12, revives: true, gold: 100 }
