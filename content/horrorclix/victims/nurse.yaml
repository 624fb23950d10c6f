version: 1
name: Nurse
icon: nurse-female
speed: 4
