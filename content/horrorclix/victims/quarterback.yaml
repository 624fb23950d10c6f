version: 1
name: Quarterback
icon: american-football-helmet
speed: 5
