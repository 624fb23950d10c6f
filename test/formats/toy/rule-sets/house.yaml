version: 1
name: House rules
