version: 1
name: Harbour Standoff
summary: The standard 300-point game, with the whole set-up. Six of the Watch face the Regent's court.
order: 2
maps: [harbour, foundry, rooftops]
seats: [{ force: harbour-watch }, { force: gilded-court }]
