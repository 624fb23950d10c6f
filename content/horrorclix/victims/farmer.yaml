version: 1
name: Farmer
icon: farmer
speed: 3
