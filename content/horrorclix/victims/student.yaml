version: 1
name: Student
icon: graduate-cap
speed: 4
