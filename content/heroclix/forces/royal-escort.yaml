version: 1
name: Royal Escort
summary: 155 points. The Regent, with underlings to hide behind.
figures: [the-regent, enforcer, lackey, lackey, lackey]
