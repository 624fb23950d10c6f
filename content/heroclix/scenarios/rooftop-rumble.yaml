version: 1
name: Rooftop Rumble
summary: 300 points on three levels, where flying, climbing and a long fall all count.
order: 3
maps: [rooftops]
seats: [{ force: skyline-couriers }, { force: night-carnival }]
