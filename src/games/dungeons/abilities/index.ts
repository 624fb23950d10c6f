import { must } from "../../../engine/errors.ts";
import type { Rule } from "../../../engine/rule.ts";
import { ABILITY_IDS } from "../terms/abilities.ts";
import {
  battleFury,
  berserk,
  berserkHeroclix,
  demoralized,
  sneakAttack,
  sweep,
  vampirism,
  venom,
  weaponMaster,
} from "./close-combat.ts";
import {
  battleArmour,
  cursed,
  defend,
  dodge,
  invulnerability,
  limitedInvisibility,
  magicImmunity,
  magicRetaliation,
  poleArm,
  toughness,
} from "./defenses.ts";
import { healing, magicHealing, regeneration } from "./healing.ts";
import {
  aquatic,
  bound,
  charge,
  flight,
  forcedMarch,
  frenzy,
  nimble,
  quickness,
  ram,
  stealth,
  terrify,
} from "./movers.ts";
import {
  flameLightning,
  magicBlast,
  magicConfusion,
  magicEnhancement,
  magicFreeze,
  pierce,
  shockwave,
} from "./shots.ts";
import { command, magicLevitation, necromancy, summon } from "./sorcery.ts";

const UNSORTED = [
  ...[battleFury, berserk, berserkHeroclix, demoralized, sneakAttack, sweep, vampirism, venom, weaponMaster],
  ...[battleArmour, cursed, defend, dodge, invulnerability, limitedInvisibility, magicImmunity],
  ...[magicRetaliation, poleArm, toughness, healing, magicHealing, regeneration],
  ...[aquatic, bound, charge, flight, forcedMarch, frenzy, nimble, quickness, ram, stealth, terrify],
  ...[flameLightning, magicBlast, magicConfusion, magicEnhancement, magicFreeze, pierce, shockwave],
  ...[command, magicLevitation, necromancy, summon],
];

/** In the order of the table of abilities. */
export const ABILITY_RULES: Rule[] = ABILITY_IDS.map((id) =>
  must(
    UNSORTED.find((rule) => rule.id === id),
    `rule for ${id}`,
  ),
);
