version: 1
name: Deputy
icon: police-officer-head
speed: 4
