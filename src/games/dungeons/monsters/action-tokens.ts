import type { Hook } from "../../../engine/rule.ts";
import { MOST_TOKENS } from "../../clix/dial.ts";
import { tellClearing, tellToken } from "../../clix/log.ts";
import { eventKind } from "../model/events.ts";
import { isInside, isNoted, note } from "../model/figures.ts";
import { actorSeat } from "../model/keepers.ts";
import { sideBegins, sideEnds, sitsOut } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";

const tokenGiven = eventKind<{ figure: string; tokens: number }>("action-token", tellToken);
const cleared = eventKind<{ figures: string[] }>("tokens-cleared", tellClearing);

export function isVulnerable(figure: Figure): boolean {
  return figure.actionTokens >= MOST_TOKENS;
}

export function giveActionToken(table: Table, figure: Figure, rule: string): void {
  if (!isInside(figure) || isVulnerable(figure)) return;
  figure.actionTokens++;
  tokenGiven.emit(table, rule, actorSeat(table, figure), { figure: figure.id, tokens: figure.actionTokens });
}

export function actionTokenHooks(): Hook[] {
  return [
    sitsOut.give("always", (_table, { figure }) =>
      isVulnerable(figure) ? "It is vulnerable, and sits out this turn." : undefined,
    ),
    sideBegins.on("always", (table, { side }) => {
      for (const figure of table.state.figures)
        if (figure.side === side && isVulnerable(figure)) note(table, figure, "rests");
    }),
    sideEnds.on("always", (table) => {
      const rested = table.state.figures.filter(
        (figure) => isVulnerable(figure) && isNoted(table, figure, "rests"),
      );
      for (const figure of rested) figure.actionTokens = 0;
      if (rested.length > 0)
        cleared.emit(table, "mixed-forces", table.state.active, { figures: rested.map(({ id }) => id) });
    }),
  ];
}
