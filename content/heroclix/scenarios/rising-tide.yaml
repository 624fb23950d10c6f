version: 1
name: Rising Tide
summary: 300 points. Six robots, a generic theme, against one colossal figure and its two supporters.
order: 4
maps: [harbour, foundry]
seats: [{ force: scrap-legion }, { force: deep-choir }]
