version: 1
name: Mordheim supplement
summary: BrikWars 2005 with the whole supplement, for warbands that last from battle to battle.
# These figures are our stand-ins. Correct them here.
rules:
  forced-rout: { hero: 8, champion: 7, others: 6 } # Leadership
  injuries: { ransom: 5, pit-fight: 4 }
  custom-minifigs: { armor: 1, attacks: 3, hp: 3 } # CP for one step
