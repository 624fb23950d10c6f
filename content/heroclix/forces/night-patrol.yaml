version: 1
name: Night Patrol
summary: 200 points. Four of the Harbour Watch, a named theme.
figures: [nightwarden, shade, harpoon, patch]
