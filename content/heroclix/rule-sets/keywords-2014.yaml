version: 1
name: 2014 keyword rules
summary: The same game with team rerolls, Leadership and Mastermind as they were before the revision.
rules:
  themed-rerolls: { edition: 2014 }
  leadership: { edition: 2014 }
  mastermind: { edition: 2014 }
