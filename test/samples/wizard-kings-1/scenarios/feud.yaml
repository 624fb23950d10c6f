version: 1
name: Fen feud
turns: 2
goal: 5
maps:
  - [{ map: fen, home: 0 }, { map: fen, home: 1, turned: true }]
seats:
  - force: fenfolk
    gold: 16
    blocks: { A1: Keep(1) }
    marks: { capital: A1 }
  - force: fenfolk
    gold: 16
    blocks: { D2: "Seer(2) with Lance, Purse(1)" }
