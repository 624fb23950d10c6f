version: 1
name: 2017 keyword rules
summary: Themed teams, Leadership and Mastermind as revised in March 2017.
