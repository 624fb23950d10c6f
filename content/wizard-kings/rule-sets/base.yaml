version: 1
name: Base game
summary: The second edition with no house rules and no combat reserves.
rules:
  foes-begone: off
  lethal-sacrifice: off
  combat-reserves: off
  attackers-never-reserve: off
  morale: off
  one-fort-per-hex: off
  capital: off
  capital-tribute: off
