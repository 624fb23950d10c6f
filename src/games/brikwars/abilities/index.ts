import { AURAS } from "./auras.ts";
import { callUponBrickGods } from "./brick-gods.ts";
import { COMBAT_ABILITIES } from "./combat.ts";
import { legendaryDuelist } from "./duelist.ts";
import { feats } from "./feats.ts";
import { goldLust } from "./gold-lust.ts";
import { MAGICK_ABILITIES } from "./magick.ts";
import { SHOOTING_ABILITIES } from "./shooting.ts";
import { SPECIALTIES } from "./specialties.ts";
import { SPEED_ABILITIES } from "./speed.ts";
import { STRENGTH_ABILITIES } from "./strength.ts";
import { switcheroo } from "./switcheroo.ts";
import { iLoveTerrain, training } from "./training.ts";

export const ABILITY_RULES = [
  feats,
  ...SPECIALTIES,
  ...COMBAT_ABILITIES,
  training,
  legendaryDuelist,
  ...SHOOTING_ABILITIES,
  ...STRENGTH_ABILITIES,
  iLoveTerrain,
  ...SPEED_ABILITIES,
  ...MAGICK_ABILITIES,
  switcheroo,
  callUponBrickGods,
  ...AURAS,
  goldLust,
];
