version: 1
name: Dispatch
icon: domino-mask
points: 55
range: 5
keywords: [Skyline Couriers]
generic-keywords: [Detective]
traits:
  - name: Call for Backup
    text: Once a game, instead of an action, place a figure from your sideline adjacent to Dispatch.
dial:
  - [7 stealth, 9, 17 willpower, 2 outwit]
  - [7 stealth, 9, 16 willpower, 2 outwit]
  - [6 sidestep, 9, 16, 2 leadership]
  - [6 sidestep, 8, 15, 1 probability-control]
  - [5, 8, 15, 1 probability-control]
