import { nearestFirst } from "../../../boards/open/geometry.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { memory } from "../../../engine/table.ts";
import { unitQuestion } from "../base/picking.ts";
import { note } from "../base/placing.ts";
import { blowStruck, duties, forbidsTarget, turnEnds } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { isEnclosed, isMinifig, isOnTable, nameOf, unitAt, unitsWithin } from "../model/units.ts";
import { combatAbility } from "./combat.ts";

const id = "legendary-duelist";
const CHALLENGE_RANGE = 12;
const CLOSED_IN = 0.5;

interface Duels {
  /** By the id of each unit that has been challenged, its challenger. */
  challenges: Record<string, number>;
  /** By the id of each duelist, who last attacked it in close combat, and on which turn. */
  opponents: Record<string, { unit: number; turn: number }>;
}

const duels = memory<Duels>(id);

function duelsOf({ state }: Table): Duels {
  const known = duels.read(state) ?? { challenges: {}, opponents: {} };
  duels.write(state, known);
  return known;
}

/** Whom a unit has to face, in the turn after it was challenged. */
function challengerOf(table: Table, unit: Unit): Unit | undefined {
  const index = unit.seat === table.state.active ? duels.read(table.state)?.challenges[unit.id] : undefined;
  const challenger = typeof index === "number" ? unitAt(table, index) : undefined;
  return challenger && isOnTable(challenger) && !challenger.hidden ? challenger : undefined;
}

export const chooseRival = unitQuestion<Unit>({
  id: "challenge",
  words: {},
  text: (table, duelist) => `Pick whom ${nameOf(table, duelist)} challenges`,
  detail: () => "In its next turn it must close in, and can attack nobody else",
  subject: (duelist) => duelist.id,
});

function* challenge(table: Table, duelist: Unit): Procedure {
  const rivals = nearestFirst(duelist, unitsWithin(table, duelist, CHALLENGE_RANGE)).filter(
    (unit) =>
      unit.seat !== duelist.seat && isMinifig(table, unit) && !unit.hidden && !isEnclosed(table, unit),
  );
  if (rivals.length === 0) return;
  const rival = yield* chooseRival.ask(duelist.seat, rivals, duelist);
  duelsOf(table).challenges[rival.id] = duelist.index;
  note(table, id, duelist, "challenges", nameOf(table, rival));
}

export const legendaryDuelist = combatAbility(id, {
  summary:
    'No more than one opponent a turn can attack it in close combat. Each turn it must challenge an enemy minifig within 12", which cannot refuse.',
  rulings: [
    "It challenges as its turn ends. In its next turn the enemy must close in, and may attack nobody else.",
    "A challenged unit takes its squad along. If its player does not move it, it is moved when the turn ends.",
  ],
  hooks: () => [
    turnEnds.on("anyone", (table, { seat }, duelist) =>
      duelist.seat === seat && isOnTable(duelist) ? challenge(table, duelist) : undefined,
    ),
    turnEnds.on("always", ({ state }, { seat }) => {
      const known = duels.read(state);
      if (known)
        for (const unit of state.units)
          if (unit.seat === seat) Reflect.deleteProperty(known.challenges, unit.id);
    }),
    blowStruck.on("foe", (table, { blow }, duelist) => {
      if (blow.manner === "close")
        duelsOf(table).opponents[duelist.id] = { unit: blow.from.index, turn: table.state.turn };
    }),
    forbidsTarget.give("foe", (table, { unit, foe, manner }) => {
      const last = manner === "close" ? duels.read(table.state)?.opponents[foe.id] : undefined;
      const isTaken = last?.turn === table.state.turn && last.unit !== unit.index && last.unit !== unit.on;
      return isTaken ? "Only one opponent a turn can attack a Legendary Duelist." : undefined;
    }),
    forbidsTarget.give("always", (table, { unit, foe }) => {
      const challenger = challengerOf(table, unit);
      return challenger && challenger !== foe
        ? `${nameOf(table, unit)} has been challenged by ${nameOf(table, challenger)}.`
        : undefined;
    }),
    duties.give("always", (table, { unit }) => {
      const foe = challengerOf(table, unit);
      return (
        foe && {
          rule: id,
          x: foe.x,
          y: foe.y,
          within: foe.radius + CLOSED_IN,
          text: `close in on ${nameOf(table, foe)}`,
        }
      );
    }),
  ],
});
