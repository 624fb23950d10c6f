import type { Hook } from "../../../engine/rule.ts";
import { say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { eventKind } from "../model/events.ts";
import { canUse, figureById } from "../model/figures.ts";
import { COMBAT_VALUES } from "../model/points.ts";
import type { Effect, Figure, Table, Value } from "../model/state.ts";
import { dropWhatIsTooHeavy } from "./dropping.ts";
import { figureRule } from "./sections.ts";
import { VALUES } from "./values.ts";

const effectLapsed = eventKind<{ figure: string; source: string }>(
  "effect-lapsed",
  (event, tell) =>
    say`${tell.name(event.source)}'s ${tell.rule(event.rule)} on ${tell.name(event.figure)} ${tell.rule("timed-effects", "ends early")}.`,
);

/** Call after anything that could take a power away. */
export function endLapsedEffects(table: Table): void {
  for (const figure of table.state.figures) {
    for (const effect of figure.effects) {
      const { rule, source } = effect;
      if (source === null || canUse(table, figureById(table, source), rule)) continue;
      figure.effects = figure.effects.filter((other) => other !== effect);
      effectLapsed.emit(table, rule, effect.until, { figure: figure.id, source });
    }
  }
  dropWhatIsTooHeavy(table);
}

export function addEffect(table: Table, figure: Figure, effect: Effect): void {
  figure.effects.push(effect);
  endLapsedEffects(table);
}

export function expireEffects({ state }: Table, seat: Seat): void {
  for (const figure of state.figures) {
    if (figure.effects.length > 0) figure.effects = figure.effects.filter(({ until }) => until !== seat);
  }
}

function modifierFrom(rule: string, { effects }: Figure, value: Value): number | undefined {
  if (effects.length === 0) return undefined;
  let total = 0;
  for (const { rule: cause, change } of effects) {
    if (cause === rule && "value" in change && change.value === value) total += change.by;
  }
  return total;
}

/** The hooks by which a rule's own timed effects modify values. */
export function effectModifiers(rule: string): Hook[] {
  return VALUES.map((value) =>
    COMBAT_VALUES[value].add("always", (_table, { figure }) => modifierFrom(rule, figure, value)),
  );
}

export const timedEffects = figureRule({
  id: "timed-effects",
  name: "Timed effects",
  summary:
    "An effect that lasts until your next turn ends early if the figure that made it is knocked out or can no longer use that power. An action that has begun is finished even if its power is lost on the way.",
  unconfirmed: "That losing the power ends the effect is confirmed only in the 2014 and later editions.",
});
