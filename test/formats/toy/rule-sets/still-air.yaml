version: 1
name: Still air
summary: No help from the wind.
rules:
  tailwind: off
