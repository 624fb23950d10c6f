import type { Game } from "../../engine/contract/game.ts";
import type { GameEvent } from "../../engine/table.ts";
import { ruleLink } from "../../engine/teller.ts";
import { appraiseArmy } from "./appraisal.ts";
import { TIES } from "./base/hits.ts";
import { BASE_RULES } from "./base/index.ts";
import { REGROUPS } from "./base/regroup.ts";
import { startingState } from "./base/set-up.ts";
import { step } from "./base/turn.ts";
import { casePosition, facts } from "./cases.ts";
import { type Content, prepare, type Scenario } from "./content/scenario.ts";
import { armyFile, blockFile, blockSetFile } from "./files/army-file.ts";
import { mapFile, terrainFile } from "./files/map-file.ts";
import { mapSwap, scenarioFile } from "./files/scenario-file.ts";
import { FORM } from "./form.ts";
import { HOUSE_JUDGES, HOUSE_MARKS, HOUSE_RULES } from "./house/index.ts";
import { BUYING_JUDGES } from "./judgement/buying.ts";
import { FIGHTING_JUDGES } from "./judgement/fighting.ts";
import { foresight } from "./judgement/foresight.ts";
import { MARCHING_JUDGES } from "./judgement/marching.ts";
import { MEASURES } from "./measures.ts";
import { armyOf } from "./model/blocks.ts";
import { describeEvent, eventFor, type Teller } from "./model/events.ts";
import { placeName } from "./model/land.ts";
import { points } from "./model/points.ts";
import type { State } from "./model/state.ts";
import { odds } from "./odds.ts";
import { battleOrders } from "./orders.ts";
import { applyEdit, type Edit, editSchema, refereeing } from "./referee.ts";
import { redraw, setupFor } from "./secrets.ts";
import { title } from "./title.ts";
import { type View, viewOf } from "./view.ts";

export interface WizardKings {
  setup: Scenario;
  content: Content;
  state: State;
  event: GameEvent;
  view: View;
  edit: Edit;
}

const RULES = [...HOUSE_RULES, ...BASE_RULES, refereeing];

function tellerOf(content: Content): Teller {
  return {
    army: (seat) => (seat === null ? "Nobody" : armyOf({ content }, seat).name),
    place: (name) => placeName({ content }, content.board.grid.named(name) ?? 0),
    rule: (id, text) => ruleLink(RULES, id, text),
  };
}

export const wizardKings: Game<WizardKings> = {
  ...title,
  blurb: "Fantasy armies of hidden blocks march, cast spells and fight for cities on a hex map.",
  credits: [
    "The house rules are the Chinchar House Rules for the second edition.",
    "Wizard Kings belongs to Columbia Games. Houserules is not affiliated with them.",
  ],
  standIns: [
    "Most figures for blocks, spells and terrain are stand-ins and not the printed ones. A block's card says which of its figures are printed. The maps and scenarios are our own.",
    "If you own the game, type the printed figures into the workshop, as corrections to each army, to the common and chaos blocks, and to the terrain table. New games then use them. docs/wizard-kings.md explains each field.",
  ],
  rules: RULES,
  points,
  form: FORM,
  interruptions: [TIES, REGROUPS],
  standingOrders: battleOrders,
  migrations: [],

  stock: (shelf) => ({
    scenarios: scenarioFile(shelf, HOUSE_MARKS),
    forces: armyFile(shelf),
    figures: blockFile,
    blocks: blockSetFile,
    maps: mapFile,
    terrain: terrainFile,
  }),
  mapSwap,
  prepare,
  start: startingState,
  step,
  endNow({ state }) {
    state.phase = "scoring";
  },

  view: viewOf,
  describe: (content, event) => describeEvent(event, tellerOf(content)),
  secrets: {
    setup: setupFor,
    event: eventFor,
    touchedBy: (edit) => ("seat" in edit ? edit.seat : undefined),
    redraw: (war, seat, _seen, random) => redraw(war, seat, random),
  },
  referee: { edits: editSchema, apply: applyEdit },
  judges: [...BUYING_JUDGES, ...MARCHING_JUDGES, ...FIGHTING_JUDGES, ...HOUSE_JUDGES],
  measures: MEASURES,
  foresight,
  appraise: (army, _rules, budget) => appraiseArmy(army, budget),
  collecting: async () => (await import("./collection.ts")).collecting,
  odds,
  cases: { position: (shelf) => casePosition(scenarioFile(shelf, HOUSE_MARKS)), facts },
};
