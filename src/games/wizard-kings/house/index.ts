import type { Judge } from "../../../engine/judgement.ts";
import type { Rule } from "../../../engine/rule.ts";
import { attackersNeverReserve } from "./attackers-never-reserve.ts";
import { capital, nameCapitalJudge } from "./capital.ts";
import { capitalTribute, sendTributeJudge } from "./capital-tribute.ts";
import { combatReserves, mainHexsideJudge } from "./combat-reserves.ts";
import { foesBegone } from "./foes-begone.ts";
import { lethalSacrifice } from "./lethal-sacrifice.ts";
import { morale } from "./morale.ts";
import { oneFortPerHex } from "./one-fort-per-hex.ts";
import { strengthIsNotSteps } from "./strength-is-not-steps.ts";

export const HOUSE_RULES: readonly Rule[] = [
  foesBegone,
  lethalSacrifice,
  strengthIsNotSteps,
  combatReserves,
  attackersNeverReserve,
  morale,
  oneFortPerHex,
  capital,
  capitalTribute,
];

export const HOUSE_JUDGES: readonly Judge[] = [mainHexsideJudge, nameCapitalJudge, sendTributeJudge];

/** The rules that mark a hex for each player. */
export const HOUSE_MARKS: readonly string[] = [capital.id];
