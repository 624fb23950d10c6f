import { casePositions } from "../../engine/contract/case-positions.ts";
import type { Game } from "../../engine/contract/game.ts";
import { openingTable } from "../../engine/play/opening-table.ts";
import type { GameEvent } from "../../engine/table.ts";
import { tellerOf } from "../../engine/teller.ts";
import { monsterFile, victimFile } from "../clix/monsters/monster-file.ts";
import { POWER_RULES } from "./abilities/index.ts";
import { appraiseArmy } from "./appraisal.ts";
import { BASE_RULES } from "./base/index.ts";
import { INTERRUPTIONS } from "./base/moments.ts";
import { applyEdit } from "./base/referee.ts";
import { step } from "./base/step.ts";
import { arrange, facts } from "./cases.ts";
import { caseFile } from "./files/case-file.ts";
import { type Edit, editFile } from "./files/edit-file.ts";
import { forceFile } from "./files/force-file.ts";
import { mapFile } from "./files/map-file.ts";
import { mapSwap, type Scenario, scenarioFile } from "./files/scenario-file.ts";
import { twistFile } from "./files/twist-file.ts";
import { FORM } from "./form.ts";
import { HOUSE_RULES } from "./house/index.ts";
import { foresight } from "./judgement/foresight.ts";
import { JUDGES } from "./judgement/index.ts";
import { MEASURES } from "./measures.ts";
import { type Content, nameFor, prepare } from "./model/content.ts";
import { describeEvent } from "./model/events.ts";
import { objections, POINTS } from "./model/points.ts";
import { type State, startingState } from "./model/state.ts";
import { odds } from "./odds.ts";
import { redraw, setupFor, viewFor } from "./secrets.ts";
import { title } from "./title.ts";

interface HorrorClix {
  setup: Scenario;
  content: Content;
  state: State;
  event: GameEvent;
  view: State;
  edit: Edit;
}

const RULES = [...HOUSE_RULES, ...BASE_RULES, ...POWER_RULES];

export const horrorclix: Game<HorrorClix> = {
  ...title,
  blurb:
    "Monsters race round a graveyard, snatching victims and tripping each other up, under the Dragula Racing rules.",
  credits: [
    "Dragula Racing is by Mad Jack Bhikkhu.",
    "HorrorClix is a trademark of its owner. Houserules is not affiliated with or endorsed by them.",
  ],
  standIns: [
    "We did not have the HorrorClix rulebook, and worked from excerpts, summaries and reviews. Each rule says which parts of it we only recall, and which are our own reading.",
    "Every monster, victim, plot twist and map here is our own invention, not a printed one. The ones that you own go in through the workshop.",
    "The number in each power is a setting, and so are those of breaking away, critical hits, frenzy and flight. You can correct them in a rule set.",
  ],
  rules: RULES,
  points: POINTS,
  form: FORM,
  interruptions: INTERRUPTIONS,
  migrations: [],

  stock: (shelf) => ({
    scenarios: scenarioFile(shelf),
    forces: forceFile(shelf),
    monsters: monsterFile,
    minions: monsterFile,
    victims: victimFile,
    twists: twistFile(shelf),
    maps: mapFile,
  }),
  mapSwap,
  prepare,
  start: startingState,
  objections: (table) => objections.all(table, {}).flat(),
  step,
  endNow({ state }) {
    state.phase = "scoring";
  },

  view: (_content, state, viewer) => viewFor(state, viewer),
  describe: (content, event) =>
    describeEvent(
      event,
      tellerOf((id) => nameFor(content, id), content.scenario, RULES),
    ),
  secrets: { setup: setupFor, event: (event) => event, redraw },

  referee: { edits: editFile, apply: applyEdit },
  judges: JUDGES,
  measures: MEASURES,
  foresight,
  budgetIn: ({ points }) => points,
  appraise: (force, rules, budget) =>
    appraiseArmy(force, (alone) => openingTable(horrorclix, alone, rules), budget),
  collecting: async () => (await import("./collection.ts")).collecting,
  odds,
  cases: { position: casePositions(caseFile, arrange), facts },
};
