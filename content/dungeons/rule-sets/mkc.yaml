version: 1
name: MKC
summary: The Mage Knight Conversion rules of Six Sided Dice, in which levels are bought with gold between games.
rules:
  experience: off
