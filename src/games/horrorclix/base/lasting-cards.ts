import { slug } from "../../../engine/names.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import type { Hook } from "../../../engine/rule.ts";
import { say } from "../../../engine/sentence.ts";
import { hasClass } from "../../clix/monsters/card.ts";
import type { Modifier } from "../files/twist-file.ts";
import type { Twist } from "../model/content.ts";
import { eventKind } from "../model/events.ts";
import { cardOf } from "../model/monsters.ts";
import {
  attackValue,
  damageValue,
  defenseValue,
  rangeValue,
  speedValue,
  victimSpeed,
} from "../model/points.ts";
import { type Monster, playerAt, type Table } from "../model/state.ts";
import { cardRule, unconfirmed } from "./sections.ts";
import { twistOf } from "./twists.ts";

export const subplotShown = eventKind<{ card: string; name: string; reveals: true }>(
  "subplot",
  ({ seat, name }, tell) => say`${tell.side(seat)} shows a ${tell.rule("subplots", "subplot")}: ${name}.`,
);

const archetypeNamed = eventKind<{ name: string }>(
  "archetype",
  ({ seat, name }, tell) => say`${tell.side(seat)} names the ${name}.`,
);

export const chooseArchetype = question<Table, string, Twist>({
  id: "archetype",
  key: slug,
  text: (_table, { name }) => `Name a victim for ${name}`,
  detail: (_table, { text }) => text,
  show: (_table, name) => ({ label: name }),
  setUp: true,
});

/** One player shows a subplot; or, once all have, set-up moves on. */
export function* showASubplot(table: Table): Procedure<boolean> {
  for (const seat of table.state.order) {
    const player = playerAt(table, seat);
    const twist = player.crypt.map((id) => twistOf(table, id)).find(({ kind }) => kind === "subplot");
    if (!twist) continue;
    player.crypt = player.crypt.filter((id) => id !== twist.id);
    player.subplot = { card: twist.id, archetype: null };
    subplotShown.emit(table, "subplots", seat, { card: twist.id, name: twist.name, reveals: true });
    const archetypes = [
      ...new Map(table.content.scenario.victims.map(({ name }) => [slug(name), name])).values(),
    ];
    if (twist.bounty && archetypes.length > 0) {
      player.subplot.archetype = yield* chooseArchetype.ask(seat, archetypes, twist);
      archetypeNamed.emit(table, "subplots", seat, { name: player.subplot.archetype });
    }
    return true;
  }
  return false;
}

/** The hooks by which the modifiers on some cards in play apply. */
function modifiersOf(cardsInPlay: (table: Table) => readonly string[]): Hook[] {
  function total(table: Table, value: Modifier["value"], figure?: Monster): number {
    let by = 0;
    for (const id of cardsInPlay(table)) {
      for (const modifier of twistOf(table, id).modifiers) {
        if (modifier.value !== value) continue;
        if (
          !figure ||
          !modifier.class ||
          hasClass(cardOf(table, figure).printed, figure.flipped, modifier.class)
        )
          by += modifier.by;
      }
    }
    return by;
  }
  return [
    speedValue.add("always", (table, { figure }) => total(table, "speed", figure)),
    attackValue.add("always", (table, { figure }) => total(table, "attack", figure)),
    defenseValue.add("always", (table, { figure }) => total(table, "defense", figure)),
    damageValue.add("always", (table, { figure }) => total(table, "damage", figure)),
    rangeValue.add("always", (table, { figure }) => total(table, "range", figure)),
    victimSpeed.add("always", (table) => total(table, "victim-speed")),
  ];
}

function subplotsInPlay({ state }: Table): string[] {
  const cards: string[] = [];
  for (const { subplot } of state.players)
    if (subplot && !cards.includes(subplot.card)) cards.push(subplot.card);
  return cards;
}

export const subplots = cardRule({
  id: "subplots",
  name: "Subplots",
  summary:
    "A subplot is shown at the end of set-up and stays in play. It gives its player bonus victory points or minions, or changes a rule for everyone.",
  rulings: [
    "Two copies of a subplot that changes a rule count as one.",
    "A subplot's limit on minions counts those on the map.",
  ],
  unconfirmed: unconfirmed({
    recalled: "that it stays in play from set-up",
    ours: "every subplot here is our own invention",
  }),
  hooks: () => modifiersOf(subplotsInPlay),
});

export const tickingClocks = cardRule({
  id: "ticking-clocks",
  name: "Ticking clocks",
  summary:
    "A ticking clock is a plot twist that stays in play, for everyone, until another ticking clock replaces it.",
  unconfirmed: unconfirmed({ ours: "every ticking clock here is our own invention" }),
  hooks: () => modifiersOf(({ state }) => (state.clock === null ? [] : [state.clock])),
});
