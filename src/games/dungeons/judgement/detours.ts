/** What is worth leaving the shortest way for. */
import type { Way } from "../../../boards/square/costs.ts";
import { distance, NOWHERE, type Square } from "../../../boards/square/squares.ts";
import { sortedBy } from "../base/choices.ts";
import { type Distances, distancesTo } from "../base/distances.ts";
import { deedTowards, wayTowards } from "../base/spawn-tactics.ts";
import type { Door } from "../layout/dungeon.ts";
import type { Actor, Deed, Offer } from "../model/action.ts";
import { enemiesOf, friendsOf } from "../model/figures.ts";
import { areAdjacent, boardOf } from "../model/map.ts";
import type { Figure, Table } from "../model/state.ts";
import { moveBy, plainDeed } from "./tactics.ts";

/** Waking a teleport wastes about half an activation, and the jump takes the next. */
const ACTIVATIONS_TO_TELEPORT = 1.5;
const ON_THE_HEELS = 6;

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

/** The open wooden doors that the whole team is through, with Spawn close behind. Gives the square beyond each. */
function doorsToShut(table: Table, { figure }: Actor, distances: Distances): Array<[Door, Square]> {
  return boardOf(table).doors.flatMap((door): Array<[Door, Square]> => {
    if (door.kind !== "wooden" || table.state.doors[door.id] !== "open") return [];
    const [beyond = NOWHERE, behind = NOWHERE] = sortedBy(door.sides, distances);
    const isBehind = ({ at }: Figure): boolean =>
      distancesTo(table, behind)(at) < distancesTo(table, beyond)(at);
    const isChasing = (enemy: Figure): boolean =>
      distance(enemy.at, behind) <= ON_THE_HEELS && isBehind(enemy);
    const isLast = !friendsOf(table, figure).some(isBehind);
    return isLast && enemiesOf(table, figure).some(isChasing) ? [[door, beyond]] : [];
  });
}

/** The last one through a door shuts it on their pursuers: that costs 1 point, and them 2 and their shots. */
export function coverRetreat(
  table: Table,
  actor: Actor,
  offers: readonly Offer[],
  distances: Distances,
): Deed | undefined {
  const { figure, activation } = actor;
  const shutting = offers.find(({ action }) => action.key === "shut");
  for (const [door, beyond] of doorsToShut(table, actor, distances)) {
    if (figure.at === beyond) return shutting && { offer: shutting, target: door };
    const isOnTheWay = ({ square, cost }: Way): boolean =>
      square === beyond && cost < activation.points && cost + distances(beyond) <= distances(figure.at);
    const deed = moveBy(table, actor, offers, "move", (ways) => ways.find(isOnTheWay));
    if (deed) return deed;
  }
  return undefined;
}
