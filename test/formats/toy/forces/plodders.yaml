version: 1
name: Plodders
