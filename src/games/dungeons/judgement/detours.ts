/** What is worth leaving the shortest way for. */
import { distance, type Square } from "../../../boards/square/squares.ts";
import { sortedBy } from "../base/choices.ts";
import { type Distances, distancesTo } from "../base/distances.ts";
import { deedTowards, wayTowards } from "../base/spawn-tactics.ts";
import type { Actor, Deed, Offer } from "../model/action.ts";
import { friendsOf } from "../model/figures.ts";
import { areAdjacent, boardOf } from "../model/map.ts";
import type { Table } from "../model/state.ts";
import { moveBy, plainDeed } from "./tactics.ts";

/** Waking a teleport wastes about half an activation, and the jump takes the next. */
const ACTIVATIONS_TO_TELEPORT = 1.5;

function isInReach({ figure, activation }: Actor, { at }: { at: Square }): boolean {
  return distance(figure.at, at) <= activation.points;
}

export function takeVictim(table: Table, actor: Actor, offers: readonly Offer[]): Deed | undefined {
  const victims = table.state.tokens.filter((token) => token.kind === "victim" && isInReach(actor, token));
  if (victims.length === 0) return undefined;
  return moveBy(table, actor, offers, "move", (ways) =>
    ways.find(({ square }) => victims.some(({ at }) => at === square)),
  );
}

/** An artifact gives more than it takes. */
export function touchArtifact(table: Table, actor: Actor, offers: readonly Offer[]): Deed | undefined {
  const { figure, activation } = actor;
  const fresh = table.state.artifacts.filter(
    (artifact) => !artifact.usedBy.includes(figure.id) && isInReach(actor, artifact),
  );
  if (fresh.length === 0) return undefined;
  if (fresh.some(({ at }) => areAdjacent(table, figure.at, at))) return plainDeed(offers, "artifact");
  return moveBy(table, actor, offers, "move", (ways) =>
    ways.find(
      ({ square, cost }) =>
        cost <= activation.points / 2 && fresh.some(({ at }) => areAdjacent(table, square, at)),
    ),
  );
}

/** The next step by way of the teleports, if that is quicker than walking. Friends who are nearer go first. */
export function teleport(
  table: Table,
  actor: Actor,
  offers: readonly Offer[],
  distances: Distances,
): Deed | undefined {
  const { figure, activation } = actor;
  const { teleports } = boardOf(table);
  if (teleports.length < 2) return undefined;
  const jump = moveBy(table, actor, offers, "teleport", (ways) => wayTowards(ways, figure.at, distances));
  if (jump) return jump;
  const [near = figure.at] = sortedBy(teleports, (pad) => distancesTo(table, pad)(figure.at));
  const toPad = distancesTo(table, near);
  const queue = friendsOf(table, figure).filter(({ at }) => toPad(at) < toPad(figure.at)).length;
  const delay = (ACTIVATIONS_TO_TELEPORT + queue) * activation.speed;
  if (toPad(figure.at) + delay + Math.min(...teleports.map(distances)) >= distances(figure.at))
    return undefined;
  return figure.at === near ? plainDeed(offers, "wake") : deedTowards(table, actor, offers, toPad);
}
