import { squaresAreAdjacent } from "../../../boards/square/ground.ts";
import { sidesOf, whereInWords } from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { say } from "../../../engine/sentence.ts";
import { isHit, rollNeeded } from "../../clix/attack-roll.ts";
import { setWall } from "../../clix/terrain.ts";
import type { ActionOffer } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { gridOf, placeOf } from "../model/map.ts";
import { chooserFor, nameOf } from "../model/monsters.ts";
import { actionsOffered } from "../model/points.ts";
import type { Fixture, Monster, Table } from "../model/state.ts";
import { rollToHit } from "./attack-roll.ts";
import { mapRule, unconfirmed } from "./sections.ts";
import { attackOf } from "./values.ts";

const SMASHING_TOTAL = 13;

export const struckObject = eventKind<{
  figure: string;
  kind: string;
  place: string;
  dice: number[];
  attack: number;
  total: number;
  smashed: boolean;
}>(
  "smash",
  ({ figure, kind, place, dice, attack, total, smashed }, tell) =>
    say`${tell.name(figure)} strikes the ${tell.rule("objects", kind)} ${whereInWords(place)}: ${{ dice }} + ${attack} = ${total} against ${SMASHING_TOTAL}. It ${smashed ? "breaks" : "stands"}.`,
);

export const chooseObject = question<Table, Fixture, Monster>({
  id: "smash",
  key: placeOf,
  text: (table, figure) => `Choose what ${nameOf(table, figure)} smashes`,
  detail: (table, figure) =>
    `It needs ${rollNeeded(attackOf(table, figure), SMASHING_TOTAL)} or more on two dice`,
  show: (_table, object) => ({ label: `Smash the ${object.kind}`, kind: "smash", place: placeOf(object) }),
  subject: ({ id }) => id,
  whyNot: () => ({ "*": "Only a tombstone or a portal beside it can be smashed." }),
});

function breakable(table: Table, { at, soaring }: Monster): Fixture[] {
  return table.state.objects.filter((object) => {
    if (soaring || object.kind === "tree") return false;
    return object.kind === "portal"
      ? sidesOf(object.edge).includes(at)
      : squaresAreAdjacent(gridOf(table), at, object.at);
  });
}

function* smash(table: Table, figure: Monster): Procedure {
  const object = yield* chooseObject.ask(chooserFor(table, figure), breakable(table, figure), figure);
  const attack = attackOf(table, figure);
  const { succeeded } = yield* rollToHit(table, figure, (dice, total) => {
    const smashed = isHit(total, attack, SMASHING_TOTAL);
    const event = {
      figure: figure.id,
      kind: object.kind,
      place: placeOf(object),
      dice,
      attack,
      total: total + attack,
      smashed,
    };
    struckObject.emit(table, "objects", figure.side, event);
    return { needed: rollNeeded(attack, SMASHING_TOTAL), struck: [], succeeded: smashed, failed: !smashed };
  });
  if (!succeeded) return;
  table.state.objects = table.state.objects.filter((other) => other !== object);
  if (object.kind === "portal") setWall(table, object.edge, false);
}

const SMASH: ActionOffer = {
  key: "smash",
  rule: "objects",
  name: "Smash",
  type: "close",
  isPossible: (table, figure) => breakable(table, figure).length > 0,
  perform: smash,
};

export const objects = mapRule({
  id: "objects",
  name: "Objects",
  summary:
    "Objects never move. A tombstone can be crossed but not stopped on, and a tree bars the way. Either blocks a line of fire that crosses its space, but only if the target is adjacent to it. A portal is a door, put on an open edge between two clear spaces. A close action from beside a tombstone or a portal smashes it on an attack total of 13 or more; trees and walls cannot be smashed.",
  rulings: ["Whatever passes over blocking terrain passes over a tree."],
  unconfirmed: unconfirmed({
    recalled: "that portals are doors, and not teleporters",
    ours: "where a portal goes, that an object blocks no other line, that trees bar movement, what can be smashed besides a tombstone, and the action that it takes",
  }),
  hooks: () => [actionsOffered.give("always", () => SMASH)],
});
