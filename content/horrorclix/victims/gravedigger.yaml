version: 1
name: Gravedigger
icon: miner
speed: 3
