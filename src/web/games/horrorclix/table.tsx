import "./horrorclix.css";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Scenario } from "../../../games/horrorclix/files/scenario-file.ts";
import { tokensOf } from "../../../games/horrorclix/model/course.ts";
import { scoreOf } from "../../../games/horrorclix/model/score.ts";
import type { State } from "../../../games/horrorclix/model/state.ts";
import { AREAS } from "../../../games/horrorclix/terms/corners.ts";
import { gameTable } from "../../table/contract.ts";
import { Board } from "./board.tsx";
import { Buttons, hint } from "./buttons.tsx";
import { Panel } from "./panel.tsx";
import { pace, partway } from "./playback.tsx";
import { Referee } from "./referee.tsx";
import { type HorrorClix, isRace, sceneOf } from "./scene.ts";

function standing(view: State, seat: Seat, setup: Scenario, rules: RuleChoices): string {
  const scene = sceneOf({ view, setup });
  if (!isRace(rules)) return `${scoreOf(scene, seat)} pts`;
  const tokens = tokensOf(scene, seat);
  if (tokens > AREAS) return "finished";
  return tokens > 1 ? `corner ${tokens}` : "start";
}

export const table = gameTable<HorrorClix>({ Board, Panel, Referee, Buttons, standing, hint, pace, partway });
