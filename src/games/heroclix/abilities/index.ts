import type { Rule } from "../../../engine/rule.ts";
import { POWER_IDS } from "../terms/powers.ts";
import { BLAST_POWERS } from "./blasts.ts";
import { CLOSE_COMBAT_POWERS } from "./close-combat.ts";
import { DEFENSIVE_POWERS } from "./defenses.ts";
import { EXPERTISE_POWERS } from "./expertise.ts";
import { HEALING_POWERS } from "./healing.ts";
import { MARKER_POWERS } from "./markers.ts";
import { MOVEMENT_POWERS } from "./movers.ts";
import { SUBDUING_POWERS } from "./subduing.ts";
import { telekinesis } from "./telekinesis.ts";
import { WIT_POWERS } from "./wits.ts";

const UNSORTED = [
  ...MOVEMENT_POWERS,
  ...CLOSE_COMBAT_POWERS,
  ...BLAST_POWERS,
  ...SUBDUING_POWERS,
  ...EXPERTISE_POWERS,
  ...DEFENSIVE_POWERS,
  ...HEALING_POWERS,
  ...MARKER_POWERS,
  ...WIT_POWERS,
  telekinesis,
];

/** By slot and colour. Leadership and Mastermind are among the house rules. */
export const STANDARD_POWERS: readonly Rule[] = POWER_IDS.flatMap((id) =>
  UNSORTED.filter((rule) => rule.id === id),
);
