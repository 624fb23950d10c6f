version: 1
name: Countess Vesper
summary: A racer of 90 points. Starts on her red line, and drinks her way back to full strength.
monsters: [countess-vesper]
