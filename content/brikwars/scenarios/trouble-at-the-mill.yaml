version: 1
name: Trouble at the Mill
summary: A small skirmish, a dozen models a side. Pirates have come inland, and the patrol has found them.
order: 1
table: millers-green
rounds: 10
seats:
  - force: saltmarsh-rogues
  - force: dust-patrol
tips:
  - when: deploy
    rule: forced-rout
    text: You win by taking enemies out until their army routs. The Armies card shows how near each side is to that.
  - when: unit
    text: Each unit has a Move and one Action a turn. Pick one and then a spot, or drag it. A squad moves and fires as one.
  - when: order
    text: Enemies that it can attack get a red ring. Point at one for the odds, and pick it to attack. Too far? Sprint adds 1d6".
  - when: order
    rule: sniper
    text: The Mordheim supplement gives units abilities, like your Musketeers' Sniper. Pick a name on a unit's card to read it.
  - when: move
    text: A gold dot is an unused Action. A unit that keeps it can shoot or strike in the enemy's turn.
  - when: move
    text: Walls, crates and other bases give cover. Stand within 1" of a low wall, and you shoot over it freely.
  - when: attack
    text: To hit, Skill must reach the weapon's Use. A die's top face earns a bonus die, and all 1s always fail.
  - when: damage
    text: Damage has to beat Armor. That takes out most minifigs; the red dots under a tougher one are its HP.
  - when: damage
    text: Against thick Armor, choose More and then Combine, and several units add up their Damage.
  - when: response
    text: An Action that you did not use in your own turn can be used now, at -2 for a shot. Settings can stop these questions.
  - when: counter
    text: A parry is free, and can take Damage off. With a second weapon or a shield you can also strike back, at -1.
  - when: parry
    text: Those joined by a red line are engaged. They cannot shoot, and whoever walks away takes a free blow.
  - when: redshirt
    rule: unit-classes
    text: A Hero or Champion can have a lesser friend leap in and take the hit. The nearer the friend, the likelier.
  - when: order
    rule: heroic-ego
    text: Captain Bess has one free feat a turn, under More. It is die against die, and failing knocks her down.
