version: 1
name: Blue
