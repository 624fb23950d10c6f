import { must } from "../engine/errors.ts";
import { type Box, Position, type Trail } from "../engine/play/position.ts";
import type { Seat } from "../engine/table.ts";
import { ImaginedPlayer } from "./imagined-player.ts";
import { playOn } from "./play-out.ts";

/** One way that things might be and go: the secrets as redrawn, and the seed of all the dice to come. */
export interface World {
  box: Box;
  trail: Trail;
  seed: number;
}

/** The share of a finished game's worth that goes by the margin, so that a lost game is still fought. */
const MARGIN = 0.2;

/** What comes of an answer, from −1 for a loss to 1 for a win. Undefined if time ran out first. */
export function rollout(
  { box, trail, seed }: World,
  seat: Seat,
  key: string,
  isLate: () => boolean,
): number | undefined {
  const player = new ImaginedPlayer(box, trail.checkpoint);
  const position = must(
    Position.follow(box, trail, { trail: false, onCause: (cause) => player.see(cause) }),
    "replay of a world",
  );
  const { state } = position.table;
  const horizon = state.round + (box.game.foresight?.rounds ?? Number.POSITIVE_INFINITY);
  if (!position.answer(seat, key)) throw new Error(`A redrawn position has no option "${key}"`);
  playOn(
    position,
    () => player,
    seed,
    () => {
      if (state.round >= horizon || isLate()) return true;
      player.startFrom(state);
      return false;
    },
  );
  return position.isOver || state.round >= horizon ? worthTo(seat, position) : undefined;
}

function worthTo(seat: Seat, { box, table }: Position): number {
  const standings = box.game.foresight?.standings(table) ?? [];
  const rivals = standings.filter((_, other) => other !== seat);
  const lead = Math.tanh((standings[seat] ?? 0) - (rivals.length > 0 ? Math.max(...rivals) : 0));
  const { outcome } = table.state;
  if (!outcome) return lead;
  const result = outcome.winners.includes(seat) ? 1 : -Math.min(1, outcome.winners.length);
  return (1 - MARGIN) * result + MARGIN * lead;
}
