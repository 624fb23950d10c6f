version: 1
name: The Restless Dead
summary: A 300-point army that will not stay buried.
monsters: [dust-pharaoh, stitchwork, grey-lady, shambler, shambler]
