import { bailing } from "./bail.ts";
import { BLOW_RULES } from "./blows.ts";
import { CHARGE_RULES } from "./charges.ts";
import { COUNTER_RULES } from "./counters.ts";
import { explosions } from "./explosions.ts";
import { grab } from "./grappling.ts";
import { hands } from "./hands.ts";
import { damage } from "./harm.ts";
import { MODIFIER_RULES } from "./modifiers.ts";
import { MOUNT_RULES } from "./mounts.ts";
import { MOVING_RULES } from "./moving.ts";
import { PLACING_RULES } from "./placing.ts";
import { quickActions } from "./quick-actions.ts";
import { redShirt } from "./redshirts.ts";
import { referee } from "./referee.ts";
import { responses } from "./responses.ts";
import { ROLL_RULES } from "./rolls.ts";
import { deployment } from "./set-up.ts";
import { sprinting } from "./sprint.ts";
import { squads } from "./squads.ts";
import { TO_HIT_RULES } from "./to-hit.ts";
import { disengaging } from "./travel.ts";
import { turns } from "./turn.ts";
import { VICTORY_RULES } from "./victory.ts";
import { VOLLEY_RULES } from "./volleys.ts";

export const BASE_RULES = [
  turns,
  deployment,
  ...ROLL_RULES,
  ...MOVING_RULES,
  sprinting,
  quickActions,
  hands,
  ...VICTORY_RULES,
  ...VOLLEY_RULES,
  damage,
  ...MODIFIER_RULES,
  ...TO_HIT_RULES,
  explosions,
  responses,
  bailing,
  ...COUNTER_RULES,
  ...BLOW_RULES,
  grab,
  disengaging,
  ...CHARGE_RULES,
  squads,
  redShirt,
  ...MOUNT_RULES,
  ...PLACING_RULES,
  referee,
];
