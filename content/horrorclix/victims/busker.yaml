version: 1
name: Busker
icon: guitar
speed: 4
