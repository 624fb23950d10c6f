version: 1
name: Plain
rules:
  tailwind: off
