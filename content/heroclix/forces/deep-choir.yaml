version: 1
name: Deep Choir
summary: 300 points. One colossal figure and two supporters.
figures: [tidebreaker, pearl-diver, tide-caller]
