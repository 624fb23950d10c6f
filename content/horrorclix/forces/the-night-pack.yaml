version: 1
name: The Night Pack
summary: A 300-point army of fangs and fur.
monsters: [countess-vesper, moorland-stray, moon-cub, moon-cub, harvest-jack]
