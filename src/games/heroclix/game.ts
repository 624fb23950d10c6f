import { casePositions } from "../../engine/contract/case-positions.ts";
import type { Game } from "../../engine/contract/game.ts";
import { openingTable } from "../../engine/play/opening-table.ts";
import type { GameEvent } from "../../engine/table.ts";
import { tellerOf } from "../../engine/teller.ts";
import { STANDARD_POWERS } from "./abilities/index.ts";
import { appraiseForce } from "./appraisal.ts";
import { BASE_RULES } from "./base/index.ts";
import { applyEdit } from "./base/referee.ts";
import { step } from "./base/step.ts";
import { arrange, facts } from "./cases.ts";
import { caseFile } from "./files/case-file.ts";
import { type Edit, editFile } from "./files/edit-file.ts";
import { figureFile } from "./files/figure-file.ts";
import { forceFile } from "./files/force-file.ts";
import { mapFile } from "./files/map-file.ts";
import { mapSwap, type Scenario, scenarioFile } from "./files/scenario-file.ts";
import { FORM } from "./form.ts";
import { HOUSE_RULES } from "./house/index.ts";
import { foresight } from "./judgement/foresight.ts";
import { JUDGES } from "./judgement/index.ts";
import { MEASURES } from "./measures.ts";
import { type Content, prepare } from "./model/content.ts";
import { describeEvent } from "./model/events.ts";
import { POINTS } from "./model/points.ts";
import { type State, startingState } from "./model/state.ts";
import { odds } from "./odds.ts";
import { title } from "./title.ts";

interface HeroClix {
  setup: Scenario;
  content: Content;
  state: State;
  event: GameEvent;
  view: State;
  edit: Edit;
}

const RULES = [...HOUSE_RULES, ...BASE_RULES, ...STANDARD_POWERS];

export const heroclix: Game<HeroClix> = {
  ...title,
  blurb: "Teams of heroes on clicking dials fight over a city map, under the 2017 keyword rules.",
  credits: [
    'The keyword rules are by WizKids, from their article "HeroClix 2017 Rules 2: Keywords" of 2 March 2017. The 2014 editions follow that year\'s rulebook.',
    "HeroClix is a trademark of its owner. Houserules is not affiliated with or endorsed by them.",
  ],
  standIns: [
    "The base game is the edition played from 2017 to early 2021. We did not have its full rulebook, and worked from its power cards, the designers' articles and rulings. A rule that we could confirm only in another edition, or only recall, says so.",
    "Every figure, force and map here is our own invention, not a printed one. The figures that you own go in the collection.",
    "Team abilities, equipment, and card text beyond granting powers, modifying values and changing keywords are not enforced. Apply them in referee mode.",
  ],
  rules: RULES,
  points: POINTS,
  form: FORM,
  interruptions: [
    { id: "reroll", name: "Rerolls" },
    { id: "mastermind", name: "Mastermind" },
    { id: "knock-back", name: "Knock back" },
    { id: "effect-order", name: "The order of simultaneous effects" },
  ],
  migrations: [],

  stock: (shelf) => ({
    scenarios: scenarioFile(shelf),
    forces: forceFile(shelf),
    figures: figureFile,
    maps: mapFile,
  }),
  mapSwap,
  prepare,
  start: startingState,
  step,
  endNow({ state }) {
    state.phase = "scoring";
  },

  view: (_content, state) => state,
  describe: ({ cards, scenario }, event) =>
    describeEvent(
      event,
      tellerOf((id) => cards.find((card) => card.id === id)?.name ?? id, scenario, RULES),
    ),
  secrets: null,

  referee: { edits: editFile, apply: applyEdit },
  judges: JUDGES,
  measures: MEASURES,
  foresight,
  odds,
  budgetIn: ({ points }) => points,
  appraise: (force, rules, budget) =>
    appraiseForce(force, (alone) => openingTable(heroclix, alone, rules), budget),
  collecting: async () => (await import("./collection/index.ts")).collecting,
  cases: { position: casePositions(caseFile, arrange), facts },
};
