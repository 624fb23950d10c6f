version: 1
name: Base game
summary: An ordinary battle, with no house rules.
rules:
  race: off
  race-entry: off
  no-soaring: off
  gray-is-indoor: off
  race-setup: off
  round-initiative: off
  trap-initiative: off
  starting-grid: off
  clean-race: off
  endurance: off
  feel-the-burn: off
  no-rest-for-the-wicked: off
