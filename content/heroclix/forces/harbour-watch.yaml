version: 1
name: Harbour Watch
summary: 300 points. A named theme of six, with all five team rerolls.
figures: [nightwarden, bulwark, harpoon, shade, old-salt, patch]
