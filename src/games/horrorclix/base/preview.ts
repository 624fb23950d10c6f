import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { listed } from "../../../engine/sentence.ts";
import type { PreviewEffect } from "../model/combat.ts";
import { monstersOf, nameOf, wounds } from "../model/monsters.ts";
import { previewEffects } from "../model/points.ts";
import type { Table } from "../model/state.ts";
import { revealAVictim } from "./suspense.ts";
import { cardsFor, keyOfPlay, mayHold, type Play, playTwist, showPlay } from "./twists.ts";

export type PreviewOption = PreviewEffect | Play | "done";

function keyOf(option: PreviewOption): string {
  if (option === "done") return option;
  return "twist" in option ? keyOfPlay(option) : `${option.rule}:${option.figure.id}`;
}

export const choosePreview = question<Table, PreviewOption, { uses: string[] }>({
  id: "preview",
  key: keyOf,
  text({ state: { victims } }) {
    if (victims.length === 0) return "Go on to your actions";
    return victims.some(({ kind }) => kind === null)
      ? "Turn up a face-down victim"
      : "Move a victim, or leave them";
  },
  detail: (_table, { uses }) => (uses.length > 0 ? `Or first use ${listed(uses, "or")}` : "Suspense phase"),
  show(table, option) {
    if (option === "done") return { label: "Go on", kind: "decline" };
    if ("twist" in option) return showPlay(table, option);
    return { label: `${option.name}: ${nameOf(table, option.figure)}`, kind: "effect", rule: option.rule };
  },
  narrows: (option) => option === "done",
  secret: true,
});

function effectsLeft(table: Table): PreviewEffect[] {
  const { active, turn } = table.state;
  const effects: PreviewEffect[] = [];
  for (const figure of monstersOf(table, active))
    for (const effect of previewEffects.all(table, { figure }))
      if (!turn.previewed.includes(keyOf(effect))) effects.push(effect);
  return effects;
}

function playsNow(table: Table): Play[] {
  const { active } = table.state;
  const plays: Play[] = [];
  for (const twist of cardsFor(table, active, "preview")) {
    const { heal, clear } = twist.does;
    if (!heal && !clear) plays.push({ twist });
    for (const figure of monstersOf(table, active))
      if ((heal && wounds(table, figure) > 0) || (clear && figure.tokens > 0)) plays.push({ twist, figure });
  }
  return plays;
}

function* use(table: Table, effect: PreviewEffect): Procedure {
  table.state.turn.previewed.push(keyOf(effect));
  yield* effect.resolve() ?? [];
}

/** One effect or card. Going on leads straight into the suspense phase, so that it need cost no click. */
export function* preview(table: Table): Procedure {
  const { state } = table;
  const effects = effectsLeft(table);
  const hasChoice =
    effects.length > 1 ||
    effects.some(({ compulsory }) => !compulsory) ||
    mayHold(table, state.active, "preview");
  const uses = [...effects, ...playsNow(table)];
  const names = new Set(uses.map((each) => ("twist" in each ? each.twist : each).name));
  const option = hasChoice
    ? yield* choosePreview.ask(state.active, [...uses, "done"], { uses: [...names] })
    : "done";
  if (option !== "done")
    return "twist" in option ? yield* playTwist(table, state.active, option) : yield* use(table, option);

  const due = (): PreviewEffect | undefined => effectsLeft(table).find(({ compulsory }) => compulsory);
  if (!effects.some(({ compulsory }) => compulsory)) return yield* revealAVictim(table);
  for (let effect = due(); effect; effect = due()) yield* use(table, effect);
  state.phase = "reveal";
}
