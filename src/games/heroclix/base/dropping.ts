import { NOWHERE, type Square, squareName } from "../../../boards/square/squares.ts";
import { say } from "../../../engine/sentence.ts";
import { eventKind } from "../model/events.ts";
import { figureById, heldObject } from "../model/figures.ts";
import { objectAt } from "../model/map.ts";
import { canLift } from "../model/points.ts";
import type { Figure, GameObject, Table, Weight } from "../model/state.ts";

const objectDropped = eventKind<{ figure: string; weight: Weight; at: Square }>(
  "object-dropped",
  ({ figure, weight, at, rule }, tell) =>
    say`${tell.name(figure)} drops a ${tell.rule(rule, `${weight} object`)}${at === NOWHERE ? ", which is lost" : ` on ${squareName(at)}`}.`,
);

export function canHold(table: Table, figure: Figure, object: GameObject): boolean {
  return object.weight === "light" || canLift.first(table, { figure, object }) === true;
}

export function dropObject(table: Table, figure: Figure): void {
  const object = heldObject(table, figure);
  if (!object) return;
  object.at = objectAt(table, figure.at) ? NOWHERE : figure.at;
  object.holder = null;
  objectDropped.emit(table, "objects", figure.side, {
    figure: figure.id,
    weight: object.weight,
    at: object.at,
  });
}

export function dropWhatIsTooHeavy(table: Table): void {
  for (const object of table.state.objects) {
    const holder = object.holder === null ? undefined : figureById(table, object.holder);
    if (holder && !canHold(table, holder, object)) dropObject(table, holder);
  }
}
