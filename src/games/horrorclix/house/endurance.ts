import { hits } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { MOST_TOKENS } from "../../clix/dial.ts";
import { carryOut, offersOf, pickFreeAction, whyIdle } from "../base/actions.ts";
import { powersReach } from "../base/values.ts";
import type { ActionOffer } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { actionsOffered, actionTokens } from "../model/points.ts";
import type { Monster, Table } from "../model/state.ts";
import { dragulaRule } from "./section.ts";

const RULE = "endurance";
const NEEDED = 4;

const RESULTS = { Clear: ["keeps its tokens", "loses its tokens"], Push: ["cannot act", "may act"] };

const rolled = eventKind<{ figure: string; roll: keyof typeof RESULTS; dice: number[]; made: boolean }>(
  "endurance",
  ({ figure, roll, dice, made }, tell) =>
    say`${tell.name(figure)} rolls to ${tell.rule(RULE, roll)}: ${{ dice }} needing ${NEEDED}. It ${RESULTS[roll][Number(made)] ?? ""}.`,
);

function* attempt(table: Table, figure: Monster, roll: keyof typeof RESULTS): Procedure<boolean> {
  const { dice, hits: made } = yield* hits(
    "1d6",
    { from: NEEDED, to: 6 },
    { by: figure.side, for: roll.toLowerCase() },
  );
  rolled.emit(table, RULE, figure.side, { figure: figure.id, roll, dice, made: made > 0 });
  return made > 0;
}

function canClear(table: Table, figure: Monster): boolean {
  return figure.tokens > 0 && powersReach(table, figure);
}

const CLEAR: ActionOffer = {
  key: "clear",
  rule: RULE,
  name: `Roll ${NEEDED}+ to Clear`,
  type: "close",
  isPossible: canClear,
  *perform(table, figure) {
    if (yield* attempt(table, figure, "Clear")) figure.tokens = 0;
  },
};

const PUSH: ActionOffer = {
  key: "push",
  rule: RULE,
  name: `Roll ${NEEDED}+ to Push`,
  type: "free",
  isPossible: (table, figure) => figure.tokens >= MOST_TOKENS && !whyIdle(table, figure),
  *perform(table, figure) {
    const acts = yield* attempt(table, figure, "Push");
    const offer = yield* pickFreeAction(
      table,
      {
        figure,
        grant: acts ? "The Push is made" : "The Push failed, but it can still try to lose its tokens",
      },
      acts ? offersOf(table, figure) : canClear(table, figure) ? [CLEAR] : [],
    );
    if (offer) yield* carryOut(table, figure, offer, acts);
    figure.acted = true;
  },
};

export const endurance = dragulaRule({
  id: RULE,
  name: "Endurance",
  summary:
    "Acting earns no action token: only powers and cards give them. Every monster has Clear, a close combat power that needs no target: on a d6 of 4 to 6 it loses all its tokens. With two tokens a monster is vulnerable, and either does nothing and clears, or rolls to Push: on 4 to 6 it may act. After a Push it can try Clear if the Push failed, or as its close combat power, in a frenzy for one.",
  rulings: [
    "A Push, made or failed, gives up the automatic clear.",
    "In a battle, only a Push that leads to an action uses one of the player's.",
  ],
  hooks: () => [
    actionTokens.replace("always", () => 0),
    actionsOffered.give("always", () => CLEAR),
    actionsOffered.give("always", () => PUSH),
  ],
});
