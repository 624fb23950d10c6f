import { say } from "../../../engine/sentence.ts";
import { MOST_TOKENS } from "../../clix/dial.ts";
import { tellClearing, tellToken } from "../../clix/log.ts";
import { eventKind } from "../model/events.ts";
import { isAlive, monstersOf } from "../model/monsters.ts";
import type { Monster, Table } from "../model/state.ts";
import { turnRule, unconfirmed } from "./sections.ts";

const tokenGiven = eventKind<{ figure: string; tokens: number }>("token-given", tellToken);

const rested = eventKind<{ figures: string[] }>("tokens-cleared", tellClearing);

const tokensRemoved = eventKind<{ figure: string }>(
  "tokens-removed",
  ({ rule, figure }, tell) => say`${tell.rule(rule)}: ${tell.name(figure)} loses its action tokens.`,
);

export function giveTokens(table: Table, figure: Monster, count: number, rule: string): void {
  const tokens = Math.min(MOST_TOKENS, figure.tokens + count);
  if (!isAlive(figure) || tokens === figure.tokens) return;
  figure.tokens = tokens;
  tokenGiven.emit(table, rule, figure.side, { figure: figure.id, tokens });
}

export function removeTokens(table: Table, figure: Monster, rule: string): void {
  if (figure.tokens === 0) return;
  figure.tokens = 0;
  tokensRemoved.emit(table, rule, figure.side, { figure: figure.id });
}

export function clearTheRested(table: Table): void {
  const { active } = table.state;
  const resting = monstersOf(table, active).filter(({ tokens, acted }) => tokens > 0 && !acted);
  for (const figure of resting) figure.tokens = 0;
  if (resting.length > 0) rested.emit(table, "tokens", active, { figures: resting.map(({ id }) => id) });
}

export const tokens = turnRule({
  id: "tokens",
  name: "Action tokens",
  summary:
    "An action earns its monster a token; a free action earns none. With two tokens a monster is vulnerable: it can have only free actions, and some powers hurt it more. It never has a third, and the second does it no damage. A monster that was given no action in its turn loses all its tokens in the hourglass phase.",
  unconfirmed: unconfirmed({
    recalled: "the limit of two, and that the second does no damage",
    ours: "a free action does not keep a monster from clearing",
  }),
});
