import { eventKinds } from "../../../engine/events.ts";
import { sum } from "../../../engine/lists.ts";
import { type Sentence, say, signed } from "../../../engine/sentence.ts";
import type { Teller } from "../../../engine/teller.ts";
import type { Rolled } from "./combat.ts";

export const { eventKind, describeEvent } = eventKinds<Teller>();

/** What the log keeps of a roll. */
export type ShownRoll = Pick<Rolled, "dice" | "total"> & { fumbled?: true };

export function shown({ dice, total, fumbled }: Rolled): ShownRoll {
  return fumbled ? { dice, total, fumbled } : { dice, total };
}

/** "[4] +1 = 5", "[4]" or "4". */
export function rollText({ dice, total, fumbled }: ShownRoll): Sentence {
  if (fumbled) return say`${{ dice }} (a ${{ rule: "bonus-dice", text: "critical failure" }})`;
  if (dice.length === 0) return say`${total}`;
  const change = total - sum(dice);
  if (change === 0) return dice.length === 1 ? [{ dice }] : say`${{ dice }} = ${total}`;
  return say`${{ dice }} ${signed(change)} = ${total}`;
}

/** Anything that a few words tell in full. `deed` follows the unit's name, and starts with the link to the rule. */
export const noted = eventKind<{ unit: string; link: string; rest: string }>(
  "noted",
  ({ unit, rule, link, rest }, tell) =>
    say`${tell.name(unit)} ${tell.rule(rule, link)}${rest && ` ${rest}`}.`,
);
