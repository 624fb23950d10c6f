version: 1
name: Mordheim supplement
summary: BrikWars 2005 with the whole supplement, for warbands that last from battle to battle.
