import "./dungeons.css";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Scenario } from "../../../games/dungeons/files/scenario-file.ts";
import { SPAWN, type State } from "../../../games/dungeons/model/state.ts";
import { gameTable } from "../../table/contract.ts";
import { Board } from "./board.tsx";
import { Buttons, hint } from "./buttons.tsx";
import { Panel } from "./panel.tsx";
import { pace, partway } from "./playback.tsx";
import { Referee } from "./referee.tsx";
import { type Dungeons, goldHeld, sceneOf } from "./scene.ts";

function standing(view: State, seat: Seat, setup: Scenario, rules: RuleChoices): string {
  if (setup.seats[seat]?.plays === "heroes") return `${goldHeld(sceneOf({ view, setup }), seat, rules)} gold`;
  return `${view.figures.filter(({ side }) => side === SPAWN).length} Spawn`;
}

export const table = gameTable<Dungeons>({ Board, Panel, Referee, Buttons, standing, hint, pace, partway });
