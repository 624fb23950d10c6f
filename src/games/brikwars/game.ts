import { casePositions } from "../../engine/contract/case-positions.ts";
import type { Game } from "../../engine/contract/game.ts";
import type { GameEvent } from "../../engine/table.ts";
import { tellerOf } from "../../engine/teller.ts";
import { ABILITY_RULES } from "./abilities/index.ts";
import { BASE_RULES } from "./base/index.ts";
import { applyEdit } from "./base/referee.ts";
import { startingState } from "./base/starting-state.ts";
import { CAMPAIGN_RULES, campaign } from "./campaign/campaign.ts";
import { arrange, facts } from "./cases.ts";
import { caseFile } from "./files/case-file.ts";
import type { Edit } from "./files/edit-file.ts";
import { editFile } from "./files/edit-file.ts";
import type { Scenario } from "./files/scenario-file.ts";
import { mapSwap, scenarioFile } from "./files/scenario-file.ts";
import { tableFile } from "./files/table-file.ts";
import { FORM } from "./form.ts";
import { HOUSE_RULES } from "./house/index.ts";
import { foresight } from "./judgement/foresight.ts";
import { JUDGES } from "./judgement/index.ts";
import { MEASURES, rulesInSetup } from "./measures.ts";
import type { Content } from "./model/content.ts";
import { prepare } from "./model/content.ts";
import { describeEvent } from "./model/events.ts";
import { POINTS } from "./model/points.ts";
import type { State } from "./model/state.ts";
import { noBoard } from "./no-board/one-action.ts";
import { odds } from "./odds.ts";
import { step } from "./step.ts";
import { title } from "./title.ts";
import { appraiseWarband } from "./warbands/legality.ts";
import { WARBAND_RULES } from "./warbands/rules/index.ts";
import { commonWeapons, objectionsToGuns } from "./warbands/rules/weapons.ts";
import { gearEntry, unitEntry, warbandFile } from "./warbands/warband-file.ts";

export interface BrikWars {
  setup: Scenario;
  content: Content;
  state: State;
  event: GameEvent;
  view: State;
  edit: Edit;
}

const RULES = [...WARBAND_RULES, ...CAMPAIGN_RULES, ...HOUSE_RULES, ...BASE_RULES, noBoard, ...ABILITY_RULES];

export const brikwars: Game<BrikWars> = {
  ...title,
  blurb: "Warbands of minifigs fight over an open table of bricks, and live to level up, Mordheim style.",
  credits: [
    'The house rules are "The Brikwars Bastardization of Mordheim", a fan supplement whose author does not sign it. It thanks Ross_Varn, Lordofdragons and Crazyhorse for several of its abilities.',
    "BrikWars is by Mike Rayhawk, and we follow its 2005 edition. Mordheim is by Games Workshop. The names belong to their owners, and Houserules is not affiliated with or endorsed by them.",
  ],
  standIns: [
    "We could read only parts of the 2005 rulebook, and filled in from its other editions, a translation and its players. Every rule that we could not confirm, or decided ourselves, says so.",
    "The warbands, tables and scenarios are our own invention. In the workshop, any unit or weapon, the horses included, can be given the figures from your own copy of the rules. Our figures for Leadership, ransoms, pit fights and the prices of Armor, Attacks and HP are in its Mordheim rule set.",
    "Feats and spells are free-form at a real table. Six stand in for them here; for any other, the opposed dice are rolled and the players apply the result in referee mode.",
  ],
  rules: RULES,
  points: POINTS,
  form: FORM,
  interruptions: [
    { id: "response", name: "Responses" },
    { id: "counter", name: "Parries and ripostes" },
    { id: "redshirt", name: "RedShirts" },
    { id: "dodge", name: "Dodging by a feat or a spell" },
    { id: "double-shot", name: "The target of a Double Shot" },
    { id: "call-upon-brick-gods", name: "Calling upon the Brick-gods" },
    { id: "rout-test", name: "Routing by choice" },
  ],
  migrations: [],

  stock: (shelf) => ({
    scenarios: scenarioFile(shelf),
    forces: warbandFile,
    figures: unitEntry,
    weapons: gearEntry,
    tables: tableFile,
  }),
  mapSwap,
  prepare,
  start: startingState,
  objections: ({ content, rules }) =>
    rules.isOn(commonWeapons.rule.id)
      ? []
      : content.scenario.seats.flatMap(({ force }) => objectionsToGuns(force)),
  step,
  endNow({ state }) {
    state.phase = "scoring";
  },

  view: (_content, state) => state,
  describe: ({ models, scenario }, event) =>
    describeEvent(
      event,
      tellerOf((id) => models.find((model) => model.id === id)?.name ?? id, scenario, RULES),
    ),
  secrets: null,

  referee: { edits: editFile, apply: applyEdit },
  judges: JUDGES,
  measures: MEASURES,
  rulesInSetup,
  foresight,
  odds,
  campaign,
  appraise: appraiseWarband,
  collecting: async () => (await import("./collection/index.ts")).collecting,
  cases: { position: casePositions(() => caseFile, arrange), facts },
};
