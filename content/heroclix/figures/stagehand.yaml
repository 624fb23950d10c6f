version: 1
name: Stagehand
icon: jester-hat
points: 5
keywords: [Night Carnival]
bystander: true
dial:
  - [6, 7, 14, 1 empower]
