import { NOWHERE, type Square, squareName } from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { counted, listed, type Sentence, say, signed } from "../../../engine/sentence.ts";
import type { Teller } from "../../../engine/teller.ts";
import type { Part } from "../../../engine/values.ts";
import { type Healing, tellHealing } from "../../clix/log.ts";
import type { Card } from "../model/content.ts";
import { eventKind } from "../model/events.ts";
import { cardOf, clicksLeft, freshFigure, isInside, startClickOf } from "../model/figures.ts";
import { actorSeat } from "../model/keepers.ts";
import { eliminated, wounds } from "../model/points.ts";
import type { Figure, Side, Table } from "../model/state.ts";
import { combatRule } from "./sections.ts";

export interface Harm {
  rule: string;
  by?: Figure;
  /** For an attack's damage: what changed it. */
  parts?: Part[];
}

function changes(parts: readonly Part[], tell: Teller): Sentence {
  const each = parts.flatMap(
    ({ rule, change }, at) =>
      say`${at === 0 ? " (" : ", "}${signed(change)} for ${tell.rule(rule, rule === "criticals" ? "a critical hit" : undefined)}`,
  );
  return parts.length === 0 ? [] : say`${each})`;
}

const damaged = eventKind<{ figure: string; taken: number; parts: Part[] | null }>(
  "damaged",
  (event, tell) => {
    const cause = event.parts ? [] : say`${tell.rule(event.rule)}: `;
    const amount = event.taken === 0 ? "no damage" : counted(event.taken, "click");
    return say`${cause}${tell.name(event.figure)} takes ${amount}${changes(event.parts ?? [], tell)}.`;
  },
);

const fell = eventKind<{ figure: string; at: Square }>(
  "eliminated",
  ({ figure }, tell) => say`${tell.name(figure)} is eliminated.`,
);

const healed = eventKind<Healing>("healed", tellHealing);

const appeared = eventKind<{ figures: string[]; at: Square[] }>("appeared", ({ rule, figures, at }, tell) => {
  const arrivals = listed(
    figures.map((figure, index) => `${tell.name(figure)} on ${squareName(at[index] ?? NOWHERE)}`),
  );
  return say`${tell.rule(rule)}: ${arrivals}.`;
});

export function* takeClicks(
  table: Table,
  figure: Figure,
  clicks: number,
  { rule, by, parts }: Harm,
): Procedure {
  if (!isInside(figure)) return;
  damaged.emit(table, rule, actorSeat(table, by ?? figure), {
    figure: figure.id,
    taken: clicks,
    parts: parts ?? null,
  });
  if (clicks === 0) return;
  if (by && by !== figure) yield* wounds.run(table, { figure: by });
  if (clicks < clicksLeft(table, figure)) figure.click += clicks;
  else yield* eliminate(table, figure, by);
}

/** Takes a figure off the table. Spawn and minions go back to their pools. */
export function removeFigure(table: Table, figure: Figure, status: "eliminated" | "out"): void {
  const { state } = table;
  const { role, owner } = cardOf(table, figure);
  figure.status = status;
  figure.at = NOWHERE;
  figure.actionTokens = 0;
  if (role === "hero") figure.side = owner;
  else state.figures = state.figures.filter((other) => other !== figure);
  if (role === "spawn") state.fallen.push(figure.id);
}

function* eliminate(table: Table, figure: Figure, by: Figure | undefined): Procedure {
  fell.emit(table, "dials", actorSeat(table, by ?? figure), { figure: figure.id, at: figure.at });
  removeFigure(table, figure, "eliminated");
  yield* eliminated.run(table, { figure, by });
}

/** Never past `furthest`, which is the click that it started on unless a power says otherwise. */
export function heal(
  table: Table,
  figure: Figure,
  clicks: number,
  {
    rule,
    dice = [],
    furthest = startClickOf(table, figure),
  }: { rule: string; dice?: number[]; furthest?: number },
): void {
  if (!isInside(figure)) return;
  const gained = Math.max(0, Math.min(clicks, figure.click - furthest));
  figure.click -= gained;
  healed.emit(table, rule, actorSeat(table, figure), { figure: figure.id, clicks: gained, dice });
}

/** A Spawn that comes out of the pool again is a new piece: unmarked, and yet to be activated. */
function forgetEarlierLife({ state: { turn, marks } }: Table, id: string): void {
  const isOther = (other: string): boolean => other !== id;
  turn.activated = turn.activated.filter(isOther);
  turn.barred = turn.barred.filter(isOther);
  marks.pieces = marks.pieces.filter(isOther);
}

/** Puts a figure on the table on its start click: a Spawn from the pool, or an eliminated Hero at its level. */
export function bringOn(table: Table, card: Card, side: Side, at: Square): Figure {
  const { state } = table;
  const known = state.figures.find(({ id }) => id === card.id);
  const figure = known ?? freshFigure(card, side);
  if (!known) {
    state.figures.push(figure);
    forgetEarlierLife(table, card.id);
  }
  Object.assign(figure, {
    side,
    at,
    status: "inside",
    conditions: [],
    click: startClickOf(table, figure),
  } satisfies Partial<Figure>);
  state.fallen = state.fallen.filter((id) => id !== card.id);
  state.serial++;
  return figure;
}

export function announce(table: Table, rule: string, figures: readonly Figure[]): void {
  const [first] = figures;
  if (!first) return;
  appeared.emit(table, rule, actorSeat(table, first), {
    figures: figures.map(({ id }) => id),
    at: figures.map(({ at }) => at),
  });
}

export const dials = combatRule({
  id: "dials",
  name: "Dials and damage",
  summary:
    "A dial has up to 12 clicks, each with a speed, an attack, a defence and a damage value, and at most one ability on each value. Range and arrows never change. Each click of damage turns the dial one place, and a figure that runs out of dial is eliminated; an eliminated Spawn goes back to the pool. Healing turns it back, as far as the click that it started on.",
});
