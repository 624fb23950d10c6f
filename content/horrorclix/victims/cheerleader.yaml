version: 1
name: Cheerleader
icon: cheerful
speed: 5
