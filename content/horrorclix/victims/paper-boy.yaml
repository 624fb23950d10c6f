version: 1
name: Paper Boy
icon: newspaper
speed: 6
