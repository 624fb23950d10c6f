version: 1
name: Ashen Band
summary: A berserker, an archer, a sergeant and a necromancer.
heroes:
  - korga-ironjaw
  - fennick-ashbow
  - tamsin-underbough
  - oriel-the-pale
spawn:
  - cave-bat
  - skeleton
  - zombie
  - bog-newt
  - kobold-pikeman
  - plague-zombie
  - frost-imp
  - shield-warden
  - ghoul-dancer
  - gargoyle
  - bone-caller
