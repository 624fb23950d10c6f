import type { Square } from "../../../boards/square/squares.ts";
import { whereInWords } from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { convertDisturbed } from "../base/tokens.ts";
import type { Door } from "../layout/dungeon.ts";
import type { AimedAction } from "../model/action.ts";
import { eventKind } from "../model/events.ts";
import { isInside } from "../model/figures.ts";
import { actorSeat } from "../model/keepers.ts";
import { boardOf, doorsAt, isShut } from "../model/map.ts";
import { actions, activationEnds, arrives, doorDefense, doorHit, viewChanges } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { houseRule } from "./section.ts";

const DEFENSE = { wooden: 10, iron: 15 };
const VERBS = { open: "opens", shut: "shuts", broken: "destroys" };

const doorMoved = eventKind<{ figure: string | null; door: string; position: keyof typeof VERBS }>(
  "door",
  ({ figure, door, position }, tell) =>
    figure === null
      ? say`The ${tell.rule("doors", "iron door")} ${whereInWords(door)} swings shut.`
      : say`${tell.name(figure)} ${VERBS[position]} the ${tell.rule("doors", "door")} ${whereInWords(door)}.`,
);

function setDoor(table: Table, door: Door, position: keyof typeof VERBS, figure?: Figure): void {
  if (position === "shut") delete table.state.doors[door.id];
  else table.state.doors[door.id] = position;
  doorMoved.emit(table, "doors", figure ? actorSeat(table, figure) : null, {
    figure: figure?.id ?? null,
    door: door.id,
    position,
  });
}

function* unbar(table: Table, door: Door, position: "open" | "broken", figure: Figure): Procedure {
  setDoor(table, door, position, figure);
  yield* convertDisturbed(table);
  if (isInside(figure)) yield* viewChanges.run(table, { figure });
}

function swingShut(table: Table, hasBeenUsed: (door: Door) => boolean): void {
  for (const door of boardOf(table).doors) {
    if (door.kind === "iron" && table.state.doors[door.id] === "open" && hasBeenUsed(door))
      setDoor(table, door, "shut");
  }
}

function crosses(path: readonly Square[], { sides }: Door): boolean {
  return sides.every((side) => path.includes(side));
}

const OPEN: AimedAction<Door> = {
  key: "open",
  name: "Open the door",
  rule: "doors",
  kind: "door",
  cost: 2,
  aim: "thing",
  targets: (table, { figure }) => doorsAt(table, figure.at).filter((door) => isShut(table, door)),
  perform: (table, { figure }, door) => unbar(table, door, "open", figure),
};

const SHUT: AimedAction<Door> = {
  ...OPEN,
  key: "shut",
  name: "Shut the door",
  cost: 1,
  targets: (table, { figure }) =>
    doorsAt(table, figure.at).filter(({ id, kind }) => kind === "wooden" && table.state.doors[id] === "open"),
  perform: (table, { figure }, door) => void setDoor(table, door, "shut", figure),
};

export const doors = houseRule({
  id: "doors",
  name: "Doors",
  summary:
    "A shut door blocks movement and fire, and costs 2 speed points to open. A wooden door stays open, and costs 1 to shut; an iron one swings shut after each use. A close attack destroys a door: wood has defence 10, and iron 15. From a distance only Magic Blast, Flame/Lightning and Shockwave can do it, and the last two hit figures as usual. A destroyed door never shuts again.",
  rulings: [
    "An iron door shuts once a figure has gone through it, or when the activation that opened it ends.",
    "Only a shut door can be attacked. Flame/Lightning aimed at one also reaches the figures on the two squares that it joins.",
  ],
  hooks: () => [
    ...[OPEN, SHUT].map((action) =>
      actions.give("always", (table, { figure }) =>
        boardOf(table).besideDoor[figure.at] ? action : undefined,
      ),
    ),
    doorDefense.replace("always", (_table, { door }) => DEFENSE[door.kind]),
    doorHit.on("always", (table, { attacker, door }) => unbar(table, door, "broken", attacker)),
    arrives.on("always", (table, { path }) => swingShut(table, (door) => crosses(path, door))),
    activationEnds.on("always", (table) => swingShut(table, () => true)),
  ],
});
