version: 1
game: dungeons
cases:
  - name: A team over its total is refused
    position:
      figures:
        hero: { seat: 0, points: 101 }
        orc: { points: 100 }
      start: set-up
    refused: over the total of 100
  - name: A Hero above level 2 is refused
    position:
      figures:
        hero: { seat: 0, level: 3 }
        orc: { points: 100 }
      start: set-up
    refused: start at level 1 or 2
  - name: A Spawn cannot join a team
    position:
      figures:
        hero: { seat: 0, kind: spawn }
        orc: { points: 100 }
      start: set-up
    refused: cannot join a team
  - name: Nor can a mounted figure
    position:
      figures:
        hero: { seat: 0, mounted: true }
        orc: { points: 100 }
      start: set-up
    refused: is mounted
  - name: The pool needs 100 points
    position:
      figures:
        hero: { seat: 0 }
        orc: { points: 99 }
      start: set-up
    refused: must give 100 or more
  - name: And a figure for each Hero
    position:
      figures:
        hero: { seat: 0 }
        ally: { seat: 0 }
        orc: { points: 100 }
      start: set-up
    refused: one for each Hero
  - name: A Hero cannot come twice
    roster: { name: Twins, heroes: [sister-ilse, sister-ilse], spawn: [vault-drake, zombie] }
    refused: has Sister Ilse twice
  - name: A team costs what its Heroes do at their levels
    roster:
      {
        name: Four,
        heroes: [brannoc-the-bold, wren-quickfinger, { figure: sister-ilse, level: 2 }],
        spawn: [vault-drake, zombie, zombie],
      }
    expect: { cost: 81 }
