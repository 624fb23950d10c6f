import { casePositions } from "../../engine/contract/case-positions.ts";
import type { Game } from "../../engine/contract/game.ts";
import type { GameEvent } from "../../engine/table.ts";
import { tellerOf } from "../../engine/teller.ts";
import { ABILITY_RULES } from "./abilities/index.ts";
import { BASE_RULES } from "./base/index.ts";
import { applyEdit } from "./base/referee.ts";
import { startingState } from "./base/starting-state.ts";
import { step } from "./base/step.ts";
import { campaign } from "./campaign/index.ts";
import { arrange, facts } from "./cases.ts";
import { caseFile } from "./files/case-file.ts";
import { chestFile } from "./files/chest-file.ts";
import { dungeonFile } from "./files/dungeon-file.ts";
import { type Edit, editFile } from "./files/edit-file.ts";
import { figureFile } from "./files/figure-file.ts";
import { appraise, forceFile } from "./files/force-file.ts";
import { mapSwap, type Scenario, scenarioFile } from "./files/scenario-file.ts";
import { tablesFile } from "./files/tables-file.ts";
import { FORM } from "./form.ts";
import { HOUSE_RULES } from "./house/index.ts";
import { unmixedObjections } from "./house/mixed-forces.ts";
import { foresight } from "./judgement/foresight.ts";
import { judges } from "./judgement/index.ts";
import { MEASURES } from "./measures.ts";
import { type Content, prepare } from "./model/content.ts";
import { describeEvent } from "./model/events.ts";
import { pieceName } from "./model/names.ts";
import { POINTS } from "./model/points.ts";
import type { State } from "./model/state.ts";
import { MONSTER_RULES } from "./monsters/powers.ts";
import { odds } from "./odds.ts";
import { forget, isNothingFixed, publicSetup, publicState } from "./secrets.ts";
import { title } from "./title.ts";

export interface Dungeons {
  setup: Scenario;
  content: Content;
  state: State;
  event: GameEvent;
  view: State;
  edit: Edit;
}

const RULES = [...HOUSE_RULES, ...BASE_RULES, ...ABILITY_RULES, ...MONSTER_RULES];

export const dungeons: Game<Dungeons> = {
  ...title,
  blurb:
    "Heroes raid a living dungeon for gold, as rivals, against a monster player or alone, under the MKC rules.",
  credits: [
    "The Mage Knight Conversion (MKC) rules are by Six Sided Dice, as of 1 June 2007.",
    "Mage Knight, Mage Knight Dungeons and HorrorClix are trademarks of their owners. Houserules is not affiliated with or endorsed by them.",
  ],
  standIns: [
    "The base game follows the 2002 rulebook. Its arcs, free spins and counterattacks are not built, since the MKC rules do away with them. For solitaire and artifacts we had only part of the rules, and each rule says what is our reading.",
    "Every Hero, Spawn, chest and dungeon here is our own invention, and so are the tokens' and artifacts' tables. In the workshop, an owner of the printed game can correct them or add their own.",
  ],
  rules: RULES,
  points: POINTS,
  form: FORM,
  interruptions: [
    { id: "potion", name: "Drinking potions" },
    { id: "gold", name: "Pooling gold" },
    { id: "terrify", name: "Using Terrify" },
    { id: "spawn", name: "Choosing which Spawn appear" },
    { id: "spawn-square", name: "Placing Spawn" },
    { id: "living-dungeon", name: "What the Living Dungeon adds" },
  ],
  migrations: [],

  stock: (shelf) => ({
    scenarios: scenarioFile(shelf),
    forces: forceFile(shelf),
    figures: figureFile,
    chests: chestFile,
    dungeons: dungeonFile,
    tables: tablesFile,
  }),
  mapSwap,
  prepare,
  start: startingState,
  objections: unmixedObjections,
  step,
  endNow({ state }) {
    state.phase = "called-off";
  },

  view: (_content, state) => publicState(state),
  describe: (content, event) =>
    describeEvent(
      event,
      tellerOf((id) => pieceName(content, id), content.scenario, RULES),
    ),
  secrets: {
    areKeptFromAll: true,
    areAllOut: isNothingFixed,
    setup: publicSetup,
    event: (event) => event,
    redraw: (table, _seat, seen) => forget(table, seen),
  },

  referee: { edits: editFile, apply: applyEdit },
  judges: judges(),
  measures: MEASURES,
  foresight,
  odds,
  appraise,
  budgetIn: ({ points }) => points,
  campaign,
  collecting: async () => (await import("./collection/index.ts")).collecting,
  cases: { position: casePositions(caseFile, arrange), facts },
};
