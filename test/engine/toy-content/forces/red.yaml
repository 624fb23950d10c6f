version: 1
name: Red
