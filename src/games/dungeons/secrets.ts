/**
 * No player knows anything that another does not. A token's colour and a chest's treasure are drawn as they are
 * shown, unless the scenario fixes them; what it fixes is kept from everybody.
 */
import type { GameEvent } from "../../engine/table.ts";
import { converted } from "./base/tokens.ts";
import type { Scenario } from "./files/scenario-file.ts";
import { opened } from "./house/treasure.ts";
import type { State, Table } from "./model/state.ts";

export function publicSetup(scenario: Scenario): Scenario {
  const { chests, tokens, ...rest } = scenario;
  return {
    ...rest,
    ...(chests && { chests: chests.map(({ at }) => ({ at })) }),
    ...(tokens && { tokens: tokens.map(({ at }) => ({ at })) }),
  };
}

export function publicState(state: State): State {
  const { round, outcome, memory, phase, chores, plan, dungeon, doors, figures, artifacts, fallen, teams } =
    state;
  const { pools, supply, order, active, turn, activation, borrowed, marks, serial } = state;
  return {
    ...{ round, outcome, memory, phase, chores, plan, dungeon, doors, figures, artifacts, fallen, teams },
    ...{ pools, supply, order, active, turn, activation, borrowed, marks, serial },
    tokens: state.tokens.map((token) => {
      const { id, at } = token;
      return token.kind === "victim"
        ? { id, kind: "victim", at, who: token.who }
        : { id, kind: "wanderer", at, colour: null };
    }),
    chests: state.chests.map(({ id, card, at, trap, tumbler }) => ({
      id,
      card,
      at,
      trap,
      tumbler,
      treasure: null,
    })),
  };
}

export function isNothingFixed({ state }: Table): boolean {
  return (
    state.tokens.every((token) => token.kind === "victim" || token.colour === null) &&
    state.chests.every(({ treasure }) => treasure === null)
  );
}

/** Forgets whatever the scenario fixed and has not been `seen`, which leaves it to be drawn like the rest. */
export function forget({ state }: Table, seen: readonly GameEvent[]): void {
  for (const token of state.tokens) {
    if (token.kind === "wanderer" && !seen.some((event) => converted.is(event) && event.token === token.id))
      token.colour = null;
  }
  for (const chest of state.chests)
    if (!seen.some((event) => opened.is(event) && event.chest === chest.id)) chest.treasure = null;
}
