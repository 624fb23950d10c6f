import { type Hook, type Rule, rulesIn } from "../../../engine/rule.ts";
import { type Settings, setting } from "../../../engine/settings.ts";
import {
  MONSTER_POWER_IDS,
  MONSTER_POWERS,
  type PowerEffect,
  type PowerType,
} from "../../clix/monsters/powers.ts";
import { holds, leaps, passesWalls, regenerates, sprints } from "./moving.ts";
import {
  alwaysBlooded,
  ambushes,
  aura,
  conceals,
  evades,
  feeds,
  gangsUp,
  reduces,
  retaliates,
} from "./static.ts";
import { blow, drains, rampages, shoves } from "./striking.ts";
import type { Wired } from "./wiring.ts";

/** How each kind of effect hooks into this game. */
const WIRING: Record<PowerEffect, (power: Wired) => Hook[]> = {
  holds,
  aura,
  leaps,
  "passes-walls": passesWalls,
  sprints,
  regenerates,
  blow,
  shoves,
  drains,
  rampages,
  reduces,
  evades,
  conceals,
  retaliates,
  feeds,
  ambushes,
  "always-blooded": alwaysBlooded,
  "gangs-up": gangsUp,
};

const SECTIONS: Record<PowerType, string> = {
  static: "Static and cabal powers",
  cabal: "Static and cabal powers",
  move: "Move powers",
  close: "Close combat powers",
  attack: "Close or ranged powers",
};

export const POWER_RULES: readonly Rule[] = MONSTER_POWER_IDS.map((id) => {
  const { name, type, effect, amount, measure, summary, unconfirmed } = MONSTER_POWERS[id];
  const settings: Settings = measure ? { amount: setting.number(measure, amount, { min: 1, max: 6 }) } : {};
  return rulesIn(
    SECTIONS[type],
    "ability",
  )({
    id,
    name,
    summary,
    unconfirmed,
    settings,
    hooks: (chosen) => WIRING[effect]({ rule: id, name, amount: Number(chosen.amount ?? amount) }),
  });
});
