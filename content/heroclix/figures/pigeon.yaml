version: 1
name: Pigeon
icon: eagle-head
points: 5
keywords: [Skyline Couriers]
generic-keywords: [Animal]
bystander: true
size: tiny
symbols: [flight]
dial:
  - [8, 6, 15, 0]
