import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import type { Table, Victim } from "../model/state.ts";
import { turnRule, unconfirmed } from "./sections.ts";
import { cardsFor, keyOfPlay, type Play, playTwist, showPlay } from "./twists.ts";
import { moveVictim, reveal, showVictim } from "./victims.ts";

function whyNotThese(
  { state }: Table,
  reasonFor: (victim: Victim) => string | false,
): Record<string, string> {
  return Object.fromEntries(
    state.victims.map((victim) => [victim.id, reasonFor(victim)]).filter(([, reason]) => reason),
  );
}

export const chooseReveal = question<Table, Victim>({
  id: "reveal",
  key: ({ id }) => id,
  text: () => "Turn up a face-down victim",
  detail: () => "Suspense phase",
  show: showVictim,
  whyNot: (table) =>
    whyNotThese(table, ({ kind }) => kind !== null && "It is face up already. Turn another up first."),
});

export const chooseVictim = question<Table, Victim | Play | "skip">({
  id: "suspense",
  key: (option) => (option === "skip" ? option : "twist" in option ? keyOfPlay(option) : option.id),
  text: () => "Move a victim, or leave them",
  detail: ({ state }) =>
    state.turn.victimMoves > 1 ? `${state.turn.victimMoves} may move` : "Suspense phase",
  show(table, option) {
    if (option === "skip") return { label: "Leave the victims", kind: "decline" };
    return "twist" in option ? showPlay(table, option) : showVictim(table, option);
  },
  whyNot: (table) =>
    whyNotThese(table, ({ id, kind }) =>
      kind === null
        ? "A face-down victim cannot move."
        : table.state.turn.victimsMoved.includes(id) && "It has already moved.",
    ),
  narrows: (option) => option !== "skip" && !("twist" in option),
});

export function* revealAVictim(table: Table): Procedure {
  const { state } = table;
  const hidden = state.victims.filter(({ kind }) => kind === null);
  if (hidden.length === 0) return yield* moveAVictim(table);
  yield* reveal(table, yield* chooseReveal.ask(state.active, hidden, null), state.active);
  state.phase = "suspense";
}

export function* moveAVictim(table: Table): Procedure {
  const { state } = table;
  const { turn, active } = state;
  const movable = state.victims.filter(({ id, kind }) => kind !== null && !turn.victimsMoved.includes(id));
  const plays = cardsFor(table, active, "suspense").map((twist) => ({ twist }));
  const option =
    movable.length > 0 ? yield* chooseVictim.ask(active, [...movable, ...plays, "skip"], null) : "skip";
  if (option !== "skip" && "twist" in option) {
    yield* playTwist(table, active, option);
  } else if (option !== "skip") {
    yield* moveVictim(table, option, active, "suspense");
    turn.victimsMoved.push(option.id);
    turn.victimMoves--;
  }
  state.phase = option === "skip" || turn.victimMoves === 0 ? "insanity" : "suspense";
}

export const suspense = turnRule({
  id: "suspense",
  name: "The suspense phase",
  summary:
    "Turn up one face-down victim, if there is any. Then you may move one face-up victim, which can be the same one.",
  rulings: [
    "A card that lets you move more victims is played before your last victim moves, and each victim moves once.",
  ],
  unconfirmed: unconfirmed({
    recalled: "the phase itself",
    ours: "turning up is compulsory, and moving is not",
  }),
});
