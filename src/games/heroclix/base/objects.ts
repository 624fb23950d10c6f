import { NOWHERE, type Square, squareName } from "../../../boards/square/squares.ts";
import type { OptionDisplay } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import type { ActionOffer, Strike } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { heldObject } from "../model/figures.ts";
import { actionsOffered, damageValue } from "../model/points.ts";
import type { Figure, GameObject, Table, Weight } from "../model/state.ts";
import { attackAction, makeAttack } from "./attack.ts";
import { mapRule } from "./sections.ts";

const DEEDS = {
  "pick-up": "picks up",
  "put-down": "puts down",
  move: "moves",
  destroy: "destroys",
  use: "uses up",
};

const objectHandled = eventKind<{ figure: string; deed: keyof typeof DEEDS; weight: Weight; at: Square }>(
  "object",
  ({ figure, deed, weight, at, rule }, tell) => {
    const where = at === NOWHERE ? "" : ` ${deed === "move" ? "to" : "on"} ${squareName(at)}`;
    return say`${tell.name(figure)} ${DEEDS[deed]} a ${tell.rule(rule, `${weight} object`)}${where}.`;
  },
);

/** Puts an object on a square; or, given NOWHERE, in the figure's hands or out of the game. */
export function handleObject(
  table: Table,
  figure: Figure,
  object: GameObject,
  deed: keyof typeof DEEDS,
  to: Square = NOWHERE,
  rule = "objects",
): void {
  object.at = to;
  object.holder = deed === "pick-up" ? figure.id : null;
  objectHandled.emit(table, rule, figure.side, { figure: figure.id, deed, weight: object.weight, at: to });
}

function describeObject({ weight, at }: GameObject): string {
  return `the ${weight} object on ${squareName(at)}`;
}

export function showObject(object: GameObject, verb: string, kind = "object"): OptionDisplay {
  return { label: `${verb} ${describeObject(object)}`, kind, piece: object.id };
}

export function throwOf(weight: Weight, rule: string): Strike {
  return {
    rule,
    kind: "range",
    minimumRange: 6,
    oneTarget: true,
    fixedDamage: () => (weight === "heavy" ? 3 : 2),
  };
}

function objectAction(key: string, name: string, strike: Strike): ActionOffer {
  return {
    ...attackAction(key, name, strike),
    *perform(table, action) {
      const object = heldObject(table, action.figure);
      const attack = yield* makeAttack(table, action, strike);
      if (attack && object) handleObject(table, action.figure, object, "use");
    },
  };
}

function actionsWith(weight: Weight): Record<Strike["kind"], ActionOffer> {
  const bonus = { attack: 0, damage: weight === "heavy" ? 2 : 1 };
  return {
    close: objectAction("swing", "Swing the object", { rule: "objects", kind: "close", bonus }),
    range: objectAction("throw", "Throw the object", throwOf(weight, "objects")),
  };
}

const OBJECT_ACTIONS = { light: actionsWith("light"), heavy: actionsWith("heavy") };

export const objects = mapRule({
  id: "objects",
  name: "Objects",
  summary:
    "Once in a move, a figure may pick up or put down an object in or beside a square of its path. It holds one at a time, and a heavy one needs Super Strength. Objects never slow a move, but a heavy one on the map hinders lines of fire into its square. A held object can be swung (CLOSE: +1 damage, or +2 if heavy) or thrown (RANGE: one target, range at least 6, a fixed 2 damage, or 3 if heavy), and is used up even by a miss.",
  rulings: [
    "A figure drops its object in its square when it is knocked out, and a heavy one when it loses Super Strength. If another object lies there already, the dropped one is lost.",
  ],
  unconfirmed:
    "Holding one at a time, needing Super Strength, and a heavy object's cover are recalled, not confirmed.",
  hooks: () => [
    ...(["close", "range"] as const).map((kind) =>
      actionsOffered.give("always", (table, { figure }) => {
        const object = heldObject(table, figure);
        return object && OBJECT_ACTIONS[object.weight][kind];
      }),
    ),
    damageValue.add("always", (_table, { strike }) =>
      strike?.rule === "objects" ? strike.bonus?.damage : undefined,
    ),
  ],
});
