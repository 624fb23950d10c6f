version: 1
game: dungeons
cases:
  - name: Spare gold carries over, and the lost stay lost
    campaign:
      - { type: join, force: lantern-company }
      - { type: delve, teams: [{ team: Lantern Company, gold: 300, lost: [Sister Ilse] }] }
      - { type: delve, teams: [{ team: Lantern Company, gold: 150 }] }
    expect: { Lantern Company: { gold: 450, delves: 2, fallen: [Sister Ilse], levels: [1, 1, 1] } }
  - name: A newcomer may take a lost Hero's place
    campaign:
      - { type: join, force: lantern-company }
      - { type: delve, teams: [{ team: Lantern Company, lost: [Sister Ilse] }] }
      - { type: recruit, team: Lantern Company, hero: tamsin-underbough }
    expect:
      {
        Lantern Company:
          { heroes: [Brannoc the Bold, Wren Quickfinger, Maelis Emberhand, Tamsin Underbough] },
      }
  - name: But not swell a full team
    campaign:
      - { type: join, force: lantern-company }
      - { type: recruit, team: Lantern Company, hero: tamsin-underbough }
    refused: over the 100 allowed
  - name: Level 5 is the top
    rules: { gold: { level-cost: 0 } }
    campaign:
      - { type: join, force: lantern-company }
      - &up { type: level, team: Lantern Company, hero: Sister Ilse }
      - *up
      - *up
      - *up
      - *up
    refused: already level 5
