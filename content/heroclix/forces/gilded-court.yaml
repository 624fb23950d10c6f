version: 1
name: Gilded Court
summary: 300 points. A named theme of five round a Mastermind, with two bystanders.
figures: [the-regent, ironjaw, whisper, enforcer, viper, lackey, lackey]
