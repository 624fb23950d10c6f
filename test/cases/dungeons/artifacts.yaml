version: 1
game: dungeons
cases:
  - name: On 4 it burns, and cannot be used again
    position:
      figures:
        hero: { seat: 0, at: B2 }
      artifacts: [C2]
    play:
      - hero artifact
      - [2, 2]
      - expect: { hero: { click: 1, points: 6 } }
      - refuse: [artifact]
  - name: On 9 it heals 2
    position:
      figures:
        hero: { seat: 0, at: B2, click: 3 }
      artifacts: [C2]
    play:
      - hero artifact
      - [4, 5]
    expect: { hero: { click: 1 } }
  - name: On 10 it gives 50 gold
    position:
      figures:
        hero: { seat: 0, at: B2 }
      artifacts: [C2]
    play:
      - hero artifact
      - [5, 5]
      - keep
    expect: { hero: { gold: 50 } }
  - name: On 12 a teammate returns at its level
    position:
      figures:
        hero: { seat: 0, at: B2 }
        ally: { seat: 0, level: 2, status: eliminated, click: 7 }
      artifacts: [C2]
    play:
      - hero artifact
      - [6, 6]
      - A2
    expect: { ally: { at: A2, click: 3 }, hero: { gold: 0 } }
  - name: A teammate who returns may be activated in that turn
    position:
      activations: 2
      figures:
        hero: { seat: 0, at: B2 }
        ally: { seat: 0, level: 2, status: eliminated }
      artifacts: [C2]
    play:
      - hero artifact
      - [6, 6]
      - A2 done
      - ally move A3
    expect: { ally: { at: A3 }, activations: 0 }
  - name: Or, with nobody to return, it gives 100
    position:
      figures:
        hero: { seat: 0, at: B2 }
      artifacts: [C2]
    play:
      - hero artifact
      - [6, 6]
      - keep
    expect: { hero: { gold: 100 } }
  - name: It is hindering, and cannot be stopped on
    position:
      figures:
        hero: { seat: 0, at: A1 }
      dungeon: { terrain: ["..."] }
      artifacts: [B1]
    play:
      - hero move
      - refuse: [B1]
      - C1
    expect: { hero: { points: 5 } }
  - name: What it costs is a setting
    rules: { artifacts: { cost: 5 } }
    position:
      figures:
        hero: { seat: 0, at: B2, speed: 8 }
      artifacts: [C2]
    play:
      - hero artifact
      - [3, 3]
    expect: { hero: { points: 3 } }
  - name: Spawn do not touch one
    position:
      start: spawn
      figures:
        hero: { seat: 0, at: L8 }
        orc: { at: B2 }
      artifacts: [C2]
    play:
      - orc
      - refuse: [artifact]
