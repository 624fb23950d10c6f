version: 1
game: heroclix
name: Tuesday night
summary: The older Leadership, and no Mastermind.
rules:
  mastermind: off
  leadership: {edition: 2014}
