version: 1
name: Three Chests
summary: Gold to seize. Hold two of the three chests as your turn begins, or break the enemy first.
order: 3
table: smugglers-cove
rounds: 8
gold-to-win: 2
gold: [[14, 22], [20.5, 13], [27, 10]]
seats:
  - force: saltmarsh-rogues
  - force: dust-patrol
tips:
  - when: unit
    text: A minifig within 1" of a chest picks it up for 1" of its Move, and drops it if it falls.
