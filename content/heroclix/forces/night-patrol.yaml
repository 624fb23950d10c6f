version: 1
name: Night Patrol
summary: 150 points. Three of the Harbour Watch, a named theme.
figures: [nightwarden, shade, patch]
