version: 1
name: Jogger
icon: run
speed: 6
