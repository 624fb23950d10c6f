version: 1
name: Two Crowns
summary: A war between neighbours. Each starts with a castled Capital; take theirs, or hold 15 GP of cities.
order: 1
turns: 30
maps:
  - [{ map: amber-vale, home: 0 }, { map: cinder-march, home: 1 }]
seats:
  - force: feudal
    gold: 36
    blocks: { C4: Great castle(2) }
    marks: { capital: C4 }
  - force: orcs
    gold: 36
    blocks: { J4: Great castle(2) }
    marks: { capital: J4 }
tips:
  - when: deploy-where
    text: Cities win the war. Yours are worth 10 GP, so take the enemy's two nearest to end a turn with 15.
  - when: deploy-where
    text: Pick a city, then a price. Pips are steps, a block's dice and its life. Pick a picture to read about it.
  - when: move-block
    text: Everyone moves, then battles are fought, then everyone builds. Leave a block in each city, or it pays nothing.
  - when: move-block
    rule: capital
    text: A crown marks a Capital. Take theirs and you win at once, so guard your own.
  - when: move-to
    text: At most two blocks walk over a hexside in a turn, so attack from several sides. The enemy sees only their backs.
  - when: battle-begins
    text: Blocks act in letter order, defenders first within a letter. A block rated C3 hits with each die of 3 or less.
  - when: round-begins
    text: Attackers who have not won after three rounds must leave. A block may retreat sooner, in place of firing.
  - when: casts
    text: Wizards pay for spells with their own steps. Spells wear blocks down, but as a rule it takes troops to finish them.
  - when: holds-reserves
    rule: combat-reserves
    text: Defenders who arrive after the attack are reserves. They stay hidden, and join in from round 2.
  - when: wavers
    rule: morale
    text: A side that has lost enough steps rolls for each block to stand. Cheap blocks run soonest, and die if trapped.
  - when: regroup-block
    text: The winner may shift blocks by one hex, into the battle's hex or out of it. Now is the time to cover a city.
  - when: send-tribute
    rule: capital-tribute
    text: Tribute gathers small sums at your Capital, where together they can buy a better block.
  - when: build-where
    text: Each city pays its value where it stands. Mend the blocks there, raise new ones, or save for a dear one.
