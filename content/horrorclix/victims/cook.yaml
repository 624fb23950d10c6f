version: 1
name: Cook
icon: cook
speed: 3
