import "./heroclix.css";
import type { Seat } from "../../../engine/table.ts";
import type { Scenario } from "../../../games/heroclix/files/scenario-file.ts";
import { scoreOf } from "../../../games/heroclix/model/figures.ts";
import type { State } from "../../../games/heroclix/model/state.ts";
import { gameTable } from "../../table/contract.ts";
import { Board } from "./board.tsx";
import { Buttons, hint } from "./buttons.tsx";
import { Panel } from "./panel.tsx";
import { pace, partway } from "./playback.tsx";
import { Referee } from "./referee.tsx";
import { type HeroClix, sceneOf } from "./scene.ts";

function standing(view: State, seat: Seat, setup: Scenario): string {
  return `${scoreOf(sceneOf({ view, setup }), seat)} pts`;
}

export const table = gameTable<HeroClix>({ Board, Panel, Referee, Buttons, standing, hint, pace, partway });
