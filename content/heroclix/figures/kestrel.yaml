version: 1
name: Kestrel
icon: angel-wings
points: 60
range: 5
keywords: [Skyline Couriers]
generic-keywords: [Pilot]
symbols: [flight]
traits:
  - name: Stoop
    modifiers: [{ value: damage, by: 1, beyond-limit: true }]
dial:
  - [10 running-shot, 10 precision-strike, 17 energy-shield-deflection, 2]
  - [10 running-shot, 10 precision-strike, 17 energy-shield-deflection, 2]
  - [9 charge, 9 blades-claws-fangs, 16, 2]
  - [9 charge, 9 blades-claws-fangs, 16, 2]
  - [8 earthbound-neutralized, 8, 15, 2]
