version: 1
game: dungeons
cases:
  - name: Adjacent enemies take 1 as its turn starts, less their armour
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true, attack: 8 area }
        orc: { at: C2 }
        ogre: { at: A2, monster: true, defense: 15 unstoppable }
      start: turn-start
    expect: { orc: { click: 1 }, ogre: { click: 0 } }
