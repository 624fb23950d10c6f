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
  - when: unit
    text: Drag a unit to move it, or click it and then a spot. A squad moves and fires as one. Then click an enemy to attack it.
  - when: response
    text: An Action that you did not use in your own turn can be used now, at -2 for a shot. Settings can stop these questions.
