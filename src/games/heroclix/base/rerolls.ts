import type { OptionDisplay, Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Rerolled } from "../../clix/log.ts";
import type { Action, Reroll } from "../model/combat.ts";
import { nameOf } from "../model/figures.ts";
import { rerolls } from "../model/points.ts";
import { type Figure, opponentOf, type Table } from "../model/state.ts";
import { combatRule } from "./sections.ts";
import { wouldPush } from "./tokens.ts";

/** How a roll stands, from its roller's side. */
export interface Standing {
  roller: Figure;
  kind: "attack" | "break away";
  dice: number[];
  /** Something succeeded, and something failed: an attack on several targets can do both. */
  succeeded: boolean;
  failed: boolean;
  /** The lowest total that succeeds at all. */
  needed: number;
}

export function rerollCouldHelp({ roller, succeeded, failed }: Standing, seat: Seat): boolean {
  return seat === roller.side ? failed : succeeded;
}

function resultOf({ kind, succeeded, failed }: Standing): string {
  if (kind === "break away") return succeeded ? "succeeds" : "fails";
  if (succeeded && failed) return "hits some of its targets";
  return succeeded ? "hits" : "misses";
}

/** The `data` of a reroll's option. */
export interface RerollPrice {
  /** The token that it costs would be the user's second, and hurt. */
  pushes: boolean;
}

function showReroll(table: Table, { name, figure, rule, costsToken }: Reroll): OptionDisplay {
  const data: RerollPrice = { pushes: costsToken === true && wouldPush(table, figure) };
  return { label: `${name}: ${nameOf(table, figure)}`, kind: "reroll", rule, data };
}

export const chooseReroll = question<Table, Reroll | "keep", Standing & { offers: readonly Reroll[] }>({
  id: "reroll",
  key: (option) => (option === "keep" ? option : `${option.rule}:${option.figure.id}`),
  text: (table, standing) => `Reroll ${nameOf(table, standing.roller)}'s ${standing.kind}?`,
  detail(_table, standing) {
    const price = standing.offers.find(({ costsToken }) => costsToken);
    const result = `${standing.dice.join(" + ")} ${resultOf(standing)}; it needs ${standing.needed} or more`;
    return price ? `${result} · ${price.name} costs a token` : result;
  },
  show: (table, option) =>
    option === "keep" ? { label: "Keep the roll", kind: "decline" } : showReroll(table, option),
  subject: ({ roller }) => roller.id,
  interruption: {
    id: "reroll",
    unasked: () => "keep",
    couldHelp: (_table, standing, seat) => rerollCouldHelp(standing, seat),
    reroll(options, { roller, succeeded }, seat) {
      if (roller.side !== seat || succeeded) return undefined;
      const offers = options.filter((option) => option !== "keep");
      return offers.find(({ costsToken }) => !costsToken) ?? offers[0];
    },
  },
});

/** Makes an attempt, and makes it again for as long as a player has it rerolled. */
export function* withRerolls<Result extends Standing>(
  table: Table,
  action: Action,
  attempt: (rerolled: Rerolled) => Procedure<Result>,
): Procedure<Result> {
  const recap = table.recap?.();
  let standing = yield* attempt(null);
  for (
    let reroll = yield* offerRerolls(table, standing);
    reroll;
    reroll = yield* offerRerolls(table, standing)
  ) {
    reroll.pay(action);
    recap?.(action.aftermath.map(({ rule, figure }) => [rule, figure.id]));
    standing = yield* attempt({ rule: reroll.rule, figure: reroll.figure.id });
  }
  return standing;
}

function* offerRerolls(table: Table, standing: Standing): Procedure<Reroll | undefined> {
  const { active } = table.state;
  for (const seat of [active, opponentOf(active)]) {
    const offers: Reroll[] = [];
    for (const some of rerolls.all(table, { roller: standing.roller, seat })) offers.push(...some);
    if (offers.length === 0) continue;
    const choice = yield* chooseReroll.ask(seat, [...offers, "keep"], { ...standing, offers });
    if (choice !== "keep") return choice;
  }
  return undefined;
}

export const rerollOrder = combatRule({
  id: "rerolls",
  name: "Rerolls",
  summary:
    "The active player has the first chance to reroll, and then the opponent. After any reroll both have the chance again, and the roll stands once both pass.",
});
