import type { Seat } from "../../../engine/table.ts";
import { MOST_TOKENS } from "../../clix/dial.ts";
import { tellClearing, tellToken } from "../../clix/log.ts";
import type { Action } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { figuresOf, isOnMap } from "../model/figures.ts";
import { ignoresPushing } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { dealDamage } from "./damage.ts";
import { FROM_OTHER_EDITIONS, turnRule } from "./sections.ts";

const tokenGiven = eventKind<{ figure: string; tokens: number }>("token-given", tellToken);

const tokensCleared = eventKind<{ figures: string[] }>("tokens-cleared", tellClearing);

export function giveToken(table: Table, action: Action, figure: Figure, rule: string): void {
  if (!isOnMap(figure) || figure.tokens >= MOST_TOKENS) return;
  figure.tokens++;
  figure.turn.gainedToken = true;
  tokenGiven.emit(table, rule, figure.side, { figure: figure.id, tokens: figure.tokens });
  if (figure.tokens < MOST_TOKENS) return;
  action.aftermath.push({
    rule: "pushing",
    label: "Pushing damage",
    figure,
    *resolve() {
      if (ignoresPushing.first(table, { figure })) return;
      yield* dealDamage(table, { rule: "pushing", target: figure, amount: 1, kind: "irreducible" });
    },
  });
}

/** Whether one more token would cost it a click. */
export function wouldPush(table: Table, figure: Figure): boolean {
  return figure.tokens === MOST_TOKENS - 1 && !ignoresPushing.first(table, { figure });
}

export function clearTokens(table: Table, seat: Seat): void {
  const rested = figuresOf(table, seat).filter(({ tokens, turn }) => tokens > 0 && !turn.gainedToken);
  for (const figure of rested) figure.tokens = 0;
  if (rested.length > 0) tokensCleared.emit(table, "clearing", seat, { figures: rested.map(({ id }) => id) });
}

export const pushing = turnRule({
  id: "pushing",
  name: "Pushing",
  summary:
    "A figure that gains a second action token, for whatever reason, is dealt 1 damage once the action has resolved. Nothing reduces it. A third token is never placed.",
  unconfirmed:
    "That it cannot be reduced, and the limit of two, are confirmed only in the 2014 and later editions.",
});

export const clearing = turnRule({
  id: "clearing",
  name: "Clearing",
  summary:
    "At the end of your turn, each of your figures that gained no action token during it loses all that it has.",
  unconfirmed: FROM_OTHER_EDITIONS,
});
