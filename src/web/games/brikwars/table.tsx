import "./battle.css";
import type { Seat } from "../../../engine/table.ts";
import type { Scenario } from "../../../games/brikwars/files/scenario-file.ts";
import type { BrikWars } from "../../../games/brikwars/game.ts";
import type { State } from "../../../games/brikwars/model/state.ts";
import { costLost, goldHeld } from "../../../games/brikwars/model/units.ts";
import { gameTable } from "../../table/contract.ts";
import { Board } from "./board.tsx";
import { Buttons, hint } from "./buttons.tsx";
import { Panel } from "./panel.tsx";
import { pace } from "./playback.tsx";
import { Referee } from "./referee.tsx";
import { sceneOf } from "./scene.ts";

function standing(view: State, seat: Seat, setup: Scenario): string {
  const scene = sceneOf({ view, setup });
  const left = `${(view.armies[seat]?.cost ?? 0) - costLost(scene, seat)} CP`;
  return setup.gold.length > 0 ? `${left} · ${goldHeld(scene, seat)} gold` : left;
}

export const table = gameTable<BrikWars>({
  Board,
  Panel,
  Referee,
  Buttons,
  standing,
  hint,
  pace,
  isToolOnly: ({ table }) => table === "none",
});
