/** The skirmish on boardgame.io, driven through its reducer as its own simulations are, and without undo. */
import { createRequire } from "node:module";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../src/formats/reading/files.ts";
import {
  type Ending,
  HITS_ON,
  isWipedOut,
  MOVES,
  type Move,
  plainMoves,
  startingUnits,
  type Unit,
  unpacked,
} from "./field.ts";
import { type Luck, luckOf } from "./luck.ts";

interface State {
  G: Ending;
  ctx: { currentPlayer: string; gameover?: unknown };
}

/** As much of it as is used here, since its own types are there only once the benchmark has installed it. */
interface Peer {
  InitializeGame(options: { game: object; numPlayers: number }): State;
  CreateGameReducer(options: { game: object }): (state: State, action: object) => State;
}

const game = {
  disableUndo: true,
  setup: (): Ending => ({ moves: 0, units: startingUnits() }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    act({ G }: State, move: Move, die: number): void {
      const { unit, target, x, y } = unpacked(move);
      G.moves++;
      if (target === null) Object.assign(G.units[unit] as Unit, { x, y });
      else if (die >= HITS_ON) (G.units[target] as Unit).hp--;
    },
  },
  endIf: ({ G }: State): true | undefined =>
    G.moves === MOVES || isWipedOut(G.units, G.moves % 2) || undefined,
};

export function onPeer(): (seed: number) => Ending {
  process.env.NODE_ENV = "production";
  const peer: Peer = createRequire(join(PACKAGE_ROOT, "bench", "package.json"))("boardgame.io/internal");
  const reduce = peer.CreateGameReducer({ game });
  return (seed) => {
    const luck = luckOf(seed);
    let state = peer.InitializeGame({ game, numPlayers: 2 });
    while (state.ctx.gameover === undefined) {
      const playerID = state.ctx.currentPlayer;
      const { pick, die } = luck[Number(playerID)] as Luck;
      const move = pick(plainMoves(state.G.units, Number(playerID)));
      const args = [move, unpacked(move).target === null ? 0 : die()];
      state = reduce(state, { type: "MAKE_MOVE", payload: { type: "act", args, playerID } });
    }
    return state.G;
  };
}
