import type { Hex } from "../../../boards/hex/grid.ts";
import { hits } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { setting, type ValuesOf } from "../../../engine/settings.ts";
import type { Kind } from "../content/army.ts";
import { kindOf, labelOf } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { battleOf, frontLine, leaderOf, startingSteps, tagOf, troopsOf } from "../model/fighters.ts";
import { isNative, type Land } from "../model/land.ts";
import { afterRound } from "../model/points.ts";
import type { Fighter, Losses, Side, War } from "../model/state.ts";
import { houseRule } from "./section.ts";

const ID = "morale";

const settings = {
  threshold: setting.number("Percent of its steps that a side must lose", 50, { min: 1, max: 100 }),
  "spell-costs-count": setting.flag("Steps paid for spells count as lost", true),
  "forced-retreats-count": setting.flag("Steps made to retreat count as lost", false),
};

export type MoraleSettings = ValuesOf<typeof settings>;

export function stepsLost({ hits, retreats, spells, routs }: Losses, chosen: MoraleSettings): number {
  return (
    hits +
    retreats +
    (chosen["spell-costs-count"] ? spells : 0) +
    (chosen["forced-retreats-count"] ? routs : 0)
  );
}

/** The losses at which a side that began with so many steps must check. */
export function breakingPoint(began: number, { threshold }: MoraleSettings): number {
  return Math.max(1, Math.ceil((began * threshold) / 100));
}

/** `castled` is whether the block defends a hex in which a castle still stands. */
export function moraleOf(land: Land, kind: Kind, hex: Hex, castled: boolean): number {
  return kind.cost + Number(castled) + Number(isNative(land, kind, hex));
}

const wavers = openEvent<{ side: Side; lost: number; began: number }>(
  "wavers",
  ({ side, lost, began, rule }, tell) =>
    say`The ${side} has lost ${lost} of its ${began} steps, and checks its ${tell.rule(rule, "morale")}.`,
);

export const checksMorale = openEvent<{
  tag: string;
  block: string;
  dice: number[];
  morale: number;
  holds: boolean;
}>(
  "checks-morale",
  ({ block, dice, morale, holds }) =>
    say`${block} rolls ${{ dice }} against morale ${morale}, and ${holds ? "stands" : "fails: it must retreat"}.`,
);

export const morale = houseRule({
  id: ID,
  name: "Morale",
  summary:
    "After each combat round, a side that has lost half the steps it began with rolls a die for each of its blocks but castles. Steps that retreated by choice count as lost. A block's morale is its cost per step, +1 when defending a castle and +1 in its own terrain. On a higher roll it must retreat, and is eliminated if it cannot. The check comes again after every later round.",
  rulings: [
    "Exactly half is enough.",
    "Havens and treasure do not roll either.",
    "These retreats share that round's hexside limits.",
    "The defender checks first, and no check is made once the other side is gone.",
    "Round 3's check comes before the attacker's withdrawal.",
    "Starting steps include reserves, but not summoned or called blocks, whose losses do not count either. All of them roll.",
    "The castle must still be standing. A haven is not a castle.",
    "Steps given up for Sacrifice count as a spell's cost.",
  ],
  settings,
  hooks: (chosen) => [afterRound.on("always", (war, { side }) => check(war, side, chosen))],
});

function* check(war: War, side: Side, chosen: MoraleSettings): Procedure {
  const { losses } = battleOf(war);
  const troops = troopsOf(war, side);
  const lost = stepsLost(losses[side], chosen);
  const began = startingSteps(losses[side], troops);
  if (lost < breakingPoint(began, chosen) || troops.every((block) => kindOf(war, block).isFort)) return;
  wavers.emit(war, ID, leaderOf(war, side) ?? null, { side, lost, began });
  yield* rollToStand(war, side, troops);
}

/** The check that a side would make now. Its reserves are left out, since they are secret. */
export function moraleTrial(side: Side): (war: War) => Procedure {
  return function* (war) {
    if (war.state.battle && war.rules.isOn(ID)) yield* rollToStand(war, side, frontLine(war, side));
  };
}

function* rollToStand(war: War, side: Side, troops: readonly Fighter[]): Procedure {
  const { hex } = battleOf(war);
  const castled = side === "defence" && troops.some((block) => kindOf(war, block).role === "castle");
  for (const block of troops.filter((each) => !kindOf(war, each).isFort)) {
    const morale = moraleOf(war, kindOf(war, block), hex, castled);
    const roll = yield* hits("1d6", { from: 1, to: Math.min(6, morale) }, { by: block.owner, for: ID });
    const holds = roll.hits > 0;
    checksMorale.emit(war, ID, block.owner, {
      tag: tagOf(block),
      block: labelOf(war, block),
      dice: roll.dice,
      morale,
      holds,
    });
    if (!holds) block.fight.ordered = { rule: ID, orElse: "eliminated" };
  }
}
