import type { Way } from "../../../boards/square/costs.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Actor, Deed, Thing } from "../model/action.ts";
import { isInPlay } from "../model/figures.ts";
import { isEngaged } from "../model/map.ts";
import { activationEnds, speedPoints } from "../model/points.ts";
import type { Activation, Figure, Table } from "../model/state.ts";
import { chooseAction, chooseTarget, chooseWay, offersFor } from "./offers.ts";
import { turnRule } from "./sections.ts";
import { planForSpawn } from "./spawn-tactics.ts";
import { convertDisturbed } from "./tokens.ts";
import { statOf } from "./values.ts";

/** The activation that a figure would start with. Nothing has changed until it is put in the state. */
export function activationFor(table: Table, figure: Figure, seat: Seat | null): Activation {
  const speed = speedPoints.of(table, statOf(table, figure, "speed"), { figure });
  return {
    figure: figure.id,
    seat,
    speed,
    points: speed,
    done: [],
    hasAttacked: false,
    hasMetEnemy: isEngaged(table, figure),
    freedFrom: [],
    lentBy: null,
    isOver: false,
  };
}

/** Changes nothing, so a player can look ahead and back out. */
export function* chooseDeed(table: Table, actor: Actor, onlyFree = false): Procedure<Deed> {
  const { figure, activation } = actor;
  const { seat } = activation;
  const offers = offersFor(table, actor, onlyFree);
  if (seat === null) return planForSpawn(table, actor, offers);
  const offer = yield* chooseAction.ask(seat, offers, actor);
  const { action } = offer;
  if (action.aim === "none") return { offer };
  if (action.aim === "thing")
    return { offer, target: yield* chooseTarget.ask(seat, offer.targets, { figure, activation, action }) };
  return {
    offer,
    way: yield* chooseWay.ask(seat, action.ways(table, actor), { figure, activation, action }),
  };
}

function* endActivation(table: Table, actor: Actor): Procedure {
  const { figure, activation } = actor;
  yield* activationEnds.run(table, actor);
  if (activation.lentBy !== null && isInPlay(figure)) figure.side = activation.lentBy;
  table.state.activation = null;
}

export function* carryOut(
  table: Table,
  actor: Actor,
  { offer: { action, cost }, target, way }: Deed,
): Procedure {
  const { figure, activation } = actor;
  table.state.activation = activation;
  activation.points -= cost;
  if (action.kind !== "end") activation.done.push(action.key);
  if (action.timing === "whole") {
    activation.isOver = true;
    table.state.turn.barred.push(figure.id);
  }
  const procedure =
    action.aim === "none"
      ? action.perform(table, actor)
      : action.aim === "thing"
        ? action.perform(table, actor, target as Thing)
        : action.perform(table, actor, way as Way);
  if (procedure) yield* procedure;
  yield* convertDisturbed(table);
  activation.hasMetEnemy ||= isEngaged(table, figure);
  if (activation.isOver || !isInPlay(figure)) yield* endActivation(table, actor);
}

export const speedPointsRule = turnRule({
  id: "speed-points",
  name: "Activations and speed points",
  summary:
    "A piece is activated once in a turn, and has as many speed points as its speed. It spends them on moving, attacking, doors and chests, in any order. Points and activations that are not used are lost.",
  unconfirmed:
    "That speed points are fixed as the activation starts, while every other value follows the dial at once, is our reading.",
});
