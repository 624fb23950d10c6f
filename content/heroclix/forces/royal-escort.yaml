version: 1
name: Royal Escort
summary: 150 points. The Regent, with underlings to hide behind.
figures: [the-regent, enforcer, lackey, lackey]
