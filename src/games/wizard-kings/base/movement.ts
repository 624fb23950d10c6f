import { linksAlong, type Route } from "../../../boards/hex/reach.ts";
import { must } from "../../../engine/errors.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { blocksIn, blocksOf, kindOf, labelOf, mightMove, realmOf } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { sideOf } from "../model/fighters.ts";
import { hexName } from "../model/land.ts";
import type { Block, War } from "../model/state.ts";
import { contestAt, engage } from "./contests.ts";
import { DONE } from "./done.ts";
import { cross } from "./hexsides.ts";
import { type Destination, moveBlock, moveStep, moveTo, type Step } from "./move-questions.ts";
import { bridgingsOf, castBridge } from "./move-spells.ts";
import { isPinned } from "./pinning.ts";
import { type Journey, journeysOf, legsAfter, seaMoves, type Traveller, travellerOf } from "./routes.ts";
import { movementRule } from "./sections.ts";
import { pickSide } from "./third-armies.ts";

export const movement = movementRule({
  id: "movement",
  name: "Moving",
  summary:
    "In player order, each player moves any of their blocks once, as many hexes as its Move. A block halts on entering forest, swamp, desert or mountains, unless it is native there or came by road. Entering a hex with enemy blocks ends the move and is an attack.",
  unconfirmed: "The cost of a hex, and which terrain halts a block, are our reading.",
});

export const stacking = movementRule({
  id: "stacking",
  name: "Stacking",
  summary:
    "A player may have 6 blocks in a clear hex and 4 in any other, after moving, retreating, regrouping or building. Forts and treasure are not counted.",
  rulings: ["The limit is checked as each block stops. A block may pass through a full hex."],
  unconfirmed: "The figures are stand-ins, kept in terrain/standard.yaml.",
});

export const moves = openEvent<{
  from: string;
  to: string;
  how: "move" | "sail" | "attack" | "reinforce" | "regroup";
  /** The hex from which it came into a battle. */
  via?: string;
  secret?: { block: string };
  reveals?: true;
}>("moves", ({ seat, from, to, how, via, secret, rule }, tell) => {
  const [army, block, start, end] = [
    tell.army(seat),
    secret?.block ?? "a block",
    tell.place(from),
    tell.place(to),
  ];
  if (how === "move") return say`${army} move ${block} from ${start} to ${end}.`;
  if (how === "sail" || how === "regroup")
    return say`${army} ${tell.rule(rule, how)} ${block} from ${start} to ${end}.`;
  return say`${army} ${how} ${end} with ${block} from ${start}${via && via !== from ? `, by way of ${tell.place(via)}` : ""}.`;
});

/** One block's move, or the end of a player's moves. */
export function* movePhase(war: War): Procedure {
  const { state } = war;
  if (state.joining) {
    const contest = contestAt(war, state.joining.hex);
    if (contest) yield* pickSide(war, state.joining.seat, contest);
    state.joining = null;
    return;
  }
  const seat = must(state.order[state.movers], "player to move");
  const unmoved = blocksOf(war, seat).filter(mightMove);
  const able = unmoved.filter((block) => canAct(war, block));
  const block = unmoved.length === 0 ? DONE : yield* moveBlock.ask(seat, [...able, DONE], null);
  if (block === DONE) endMoves(war, seat);
  else yield* moveOne(war, block);
}

function canAct(war: War, block: Block): boolean {
  return !kindOf(war, block).isFort && (!isPinned(war, block) || bridgingsOf(war, block).length > 0);
}

export function destinationsOf(war: War, block: Block, traveller: Traveller): Destination[] {
  const journeys = isPinned(war, block) ? [] : journeysOf(war, block.owner, traveller);
  const options: Destination[] = journeys.map(({ route, by, roundabout }) => {
    const { from, to } = route.link;
    return { route, by, roundabout, to: hexName(war, to), via: hexName(war, from) };
  });
  for (const bridging of bridgingsOf(war, block)) {
    options.push({ ...bridging, to: hexName(war, bridging.link.to), via: hexName(war, block.hex) });
  }
  if (traveller.range > 1 && journeys.some(({ by }) => by === "land")) options.push({ by: "plot" });
  return options.length > 0 ? options : [{ by: "stay" }];
}

function* moveOne(war: War, block: Block): Procedure {
  const traveller = travellerOf(war, block);
  const choice = yield* moveTo.ask(block.owner, destinationsOf(war, block, traveller), { block, traveller });
  if (choice.by === "spell") castBridge(war, block, choice);
  else if (choice.by === "plot") travel(war, block, yield* plot(war, block, traveller), "land");
  else if (choice.by !== "stay") travel(war, block, choice.route, choice.by);
}

/** For a player who cares which hexsides the move uses up. */
function* plot(war: War, block: Block, traveller: Traveller): Procedure<Route> {
  let last: Exclude<Step, "stop"> | undefined;
  while (!last || last.leadsOn) {
    const route = last?.route ?? null;
    const steps = legsAfter(war, traveller, route).map(
      ({ route: onward, canStop, leadsOn }): Step => ({
        route: onward,
        canStop,
        leadsOn,
        to: hexName(war, onward.link.to),
      }),
    );
    if (last?.canStop) steps.push("stop");
    const step: Step = yield* moveStep.ask(block.owner, steps, { block, traveller, route });
    if (step === "stop") break;
    last = step;
  }
  return must(last, "step").route;
}

function travel(war: War, block: Block, route: Route, by: Journey["by"]): void {
  const { owner, hex: start } = block;
  const { link } = route;
  const realm = realmOf(war, owner);
  if (by === "sea") for (const port of [start, link.to]) realm.sailed[port] = (realm.sailed[port] ?? 0) + 1;
  else for (const { side } of linksAlong(route)) cross(war, realm, kindOf(war, block), side);
  block.hex = link.to;
  block.moved = true;

  const from = hexName(war, start);
  const to = hexName(war, link.to);
  const secret = { block: labelOf(war, block) };
  const rival = war.state.blocks.find((other) => other.hex === link.to && other.owner !== owner);
  if (rival) {
    // The first block in finds out whether the hex holds more than treasure.
    const reveals = !contestAt(war, link.to) && !blocksIn(war, link.to).some(({ remembered }) => remembered);
    engage(war, block, link, rival.owner);
    const defends = sideOf(must(contestAt(war, link.to), "contest"), owner) === "defence";
    moves.emit(war, movement.id, owner, {
      from,
      to,
      secret,
      how: defends ? "reinforce" : "attack",
      via: hexName(war, link.from),
      ...(reveals && { reveals }),
    });
  } else if (by === "sea") moves.emit(war, seaMoves.id, owner, { from, to, secret, how: "sail" });
  else moves.emit(war, movement.id, owner, { from, to, secret, how: "move" });
}

function endMoves(war: War, seat: Seat): void {
  const { state } = war;
  Object.assign(realmOf(war, seat), { crossed: {}, sailed: {}, bridges: [] });
  for (const block of state.blocks) block.moved = false;
  state.movers++;
  if (state.movers === state.order.length) state.phase = "combat";
}
