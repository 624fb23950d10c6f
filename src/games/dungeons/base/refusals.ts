/** Why an acting figure cannot do anything to what its player is pointing at. */
import { counted } from "../../../engine/sentence.ts";
import type { Door } from "../layout/dungeon.ts";
import type { Actor } from "../model/action.ts";
import { hasRoomForChest } from "../model/chests.ts";
import { cardOf, enemiesOf, isHero, isInside, nameOf } from "../model/figures.ts";
import { areAdjacent, boardOf } from "../model/map.ts";
import type { Chest, Table } from "../model/state.ts";
import { holdersOf } from "./break-away.ts";
import { ATTACK_COST, PLAIN_CLOSE, PLAIN_SHOT } from "./strikes.ts";
import { aimAt, whyNoShot } from "./targeting.ts";

export function whyNoAttack(table: Table, { figure, activation }: Actor): Record<string, string> {
  const reasons = enemiesOf(table, figure).map((enemy): [string, string] => {
    if (!isInside(figure)) return [enemy.id, "It has to enter the dungeon first."];
    if (activation.hasAttacked) return [enemy.id, "It has made its attack."];
    const close = aimAt(table, figure, enemy, PLAIN_CLOSE);
    const mayShoot = typeof close === "string" && cardOf(table, figure).range > 0;
    const verdict = mayShoot ? (whyNoShot(table, figure) ?? aimAt(table, figure, enemy, PLAIN_SHOT)) : close;
    if (typeof verdict === "string") return [enemy.id, verdict];
    const isShort = activation.points < ATTACK_COST;
    return [
      enemy.id,
      isShort ? `An attack costs ${ATTACK_COST} speed points.` : "An ability rules this attack out.",
    ];
  });
  return Object.fromEntries(reasons);
}

export function whyNoMove(table: Table, actor: Actor): string {
  const [holder] = holdersOf(table, actor);
  return holder
    ? `It must first break away from ${nameOf(table, holder)}.`
    : `It cannot get there with ${counted(actor.activation.points, "speed point")}.`;
}

function cannotNow({ activation }: Actor): string {
  return `It has only ${counted(activation.points, "speed point")} left, or an ability rules this out.`;
}

function whyNoChest(table: Table, actor: Actor, chest: Chest): string {
  const { figure } = actor;
  if (!isHero(table, figure)) return "Only Heroes handle chests.";
  if (!areAdjacent(table, figure.at, chest.at)) return "A Hero must stand next to it.";
  return hasRoomForChest(table, figure.side)
    ? cannotNow(actor)
    : "The team holds two chests for each Hero inside, and can take no more.";
}

function whyNoDoor(table: Table, actor: Actor, { id, kind, sides }: Door): string {
  const position = table.state.doors[id];
  if (position === "broken") return "A destroyed door never shuts.";
  if (position === "open" && kind === "iron") return "It swings shut by itself.";
  return sides.includes(actor.figure.at) ? cannotNow(actor) : "A figure must stand right in front of it.";
}

/** By id, and under "*" for any square. */
export function whyNot(table: Table, actor: Actor): Record<string, string> {
  return {
    ...whyNoAttack(table, actor),
    ...Object.fromEntries(table.state.chests.map((chest) => [chest.id, whyNoChest(table, actor, chest)])),
    ...Object.fromEntries(boardOf(table).doors.map((door) => [door.id, whyNoDoor(table, actor, door)])),
    "*": whyNoMove(table, actor),
  };
}
