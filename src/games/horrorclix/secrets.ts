import { type Random, shuffled } from "../../engine/random.ts";
import type { GameEvent, Seat, Viewer } from "../../engine/table.ts";
import { admittedCards } from "./base/crypts.ts";
import { subplotShown } from "./base/lasting-cards.ts";
import { twistPlayed } from "./base/twists.ts";
import type { Scenario } from "./files/scenario-file.ts";
import type { State, Table } from "./model/state.ts";

/** The only secrets are the cards in each crypt: a face-down victim is nobody until it is turned up. */
export function viewFor(state: State, viewer: Viewer): State {
  const players = state.players.map((player, seat) =>
    seat === viewer ? player : { ...player, crypt: player.crypt.map(() => "") },
  );
  return { ...state, players };
}

export function setupFor(scenario: Scenario, viewer: Viewer): Scenario {
  const seats = scenario.seats.map(({ force }, seat) => ({
    force: seat === viewer ? force : { ...force, crypt: [] },
  }));
  return { ...scenario, seats };
}

/** Deals every other crypt afresh, from the cards that its player has not played. */
export function redraw(table: Table, viewer: Seat, seen: readonly GameEvent[], random: Random): void {
  const cards = admittedCards(table)
    .filter(({ kind }) => kind !== "subplot")
    .map(({ id }) => id);
  for (const [seat, player] of table.state.players.entries()) {
    if (seat === viewer) continue;
    const shown = seen.flatMap((event) =>
      (twistPlayed.is(event) || subplotShown.is(event)) && event.seat === seat ? event.card : [],
    );
    const unknown = shuffled(
      random,
      cards.filter((id) => !shown.includes(id) && !player.played.includes(id)),
    );
    // Too few ordinary cards to fill the crypt means that the last one is a subplot, yet to be shown.
    const dealt = [...shown, ...unknown, ...(table.content.playedAt.get(undefined) ?? [])];
    player.crypt = dealt.slice(0, player.crypt.length);
  }
}
