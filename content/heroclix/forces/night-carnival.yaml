version: 1
name: Night Carnival
summary: 300 points. A named theme of tricksters, with a giant.
figures: [ringmistress, longshanks, moon-dog, cinder, knots, stagehand, stagehand]
