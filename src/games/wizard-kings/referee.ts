import * as z from "zod";
import type { Hex } from "../../boards/hex/grid.ts";
import { shortText } from "../../engine/content/schemas.ts";
import { InputError } from "../../engine/errors.ts";
import { requireName } from "../../engine/names.ts";
import { counted, say } from "../../engine/sentence.ts";
import type { Seat } from "../../engine/table.ts";
import { gameRule } from "./base/sections.ts";
import { dropEmptyContests } from "./base/turn.ts";
import { type Kind, kindIn, MOST_STEPS } from "./content/army.ts";
import { hexNamed, linkNamed } from "./content/map.ts";
import { HEX_TERRAINS, isWater, SIDE_TERRAINS } from "./content/terrain.ts";
import {
  addBlock,
  armyOf,
  blocksIn,
  blocksOf,
  kindOf,
  labelOf,
  leftInPool,
  realmOf,
  removeBlock,
} from "./model/blocks.ts";
import { openEvent } from "./model/events.ts";
import { hexName, terrainAt } from "./model/land.ts";
import type { Block, War } from "./model/state.ts";

export const refereeing = gameRule({
  id: "referee",
  name: "The referee",
  summary:
    "By agreement, between actions, players may add, move, resize or remove blocks, and change gold and terrain. Stacking and hexside limits do not bind the referee. Others are told where a change was made, but not what a hidden block is.",
});

const seat = z.int().min(0);
const steps = z.int().min(0).max(MOST_STEPS);

export const editSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("add"), seat, kind: shortText, steps: steps.min(1), hex: shortText }),
  /** 0 steps takes the block off the map. */
  z.strictObject({ type: z.literal("steps"), seat, block: shortText, steps }),
  z.strictObject({ type: z.literal("move"), seat, block: shortText, hex: shortText }),
  z.strictObject({ type: z.literal("gold"), hex: shortText, gold: z.int().min(0).max(999) }),
  z.strictObject({ type: z.literal("terrain"), hex: shortText, terrain: z.enum(HEX_TERRAINS) }),
  z.strictObject({
    type: z.literal("hexside"),
    hex: shortText,
    toward: shortText,
    terrain: z.enum(SIDE_TERRAINS),
  }),
]);

export type Edit = z.infer<typeof editSchema>;

const edits = openEvent<{ change: string; secret?: { change: string } }>(
  "referee-edits",
  ({ change, secret, rule }, tell) => say`${tell.rule(rule)} ${secret?.change ?? change}.`,
);

export function applyEdit(war: War, edit: Edit): void {
  const { grid } = war.content.board;
  const { repainted, gold } = war.state;
  const announce = (change: string): void => edits.emit(war, refereeing.id, null, { change });
  if (edit.type === "add" || edit.type === "steps" || edit.type === "move") {
    editBlock(war, edit);
    dropEmptyContests(war);
    return;
  }
  const hex = hexNamed(grid, edit.hex, []);
  const at = hexName(war, hex);
  if (edit.type === "gold") {
    gold[hex] = edit.gold;
    announce(`sets the markers at ${at} to ${edit.gold} GP`);
  } else if (edit.type === "terrain") {
    const isOccupied = blocksIn(war, hex).length > 0 || war.content.board.cityAt[hex];
    if (isWater(edit.terrain) && !isWater(terrainAt(war, hex)) && isOccupied)
      throw new InputError(`${at} has a city or blocks, so it cannot be flooded.`);
    repainted.hexes[hex] = edit.terrain;
    announce(`makes ${at} ${edit.terrain}`);
  } else {
    const { side, to } = linkNamed(grid, [edit.hex, edit.toward], []);
    repainted.sides[side] = edit.terrain;
    announce(`makes the hexside from ${at} to ${hexName(war, to)} ${edit.terrain}`);
  }
}

function editBlock(war: War, edit: Extract<Edit, { seat: Seat }>): void {
  if (war.state.realms[edit.seat]?.out !== false)
    throw new InputError(`Seat ${edit.seat} is not in the game.`);
  const army = armyOf(war, edit.seat);
  const announce = (change: (block: string) => string, block: Block): void =>
    edits.emit(war, refereeing.id, edit.seat, {
      change: change(`a block of ${army.name}`),
      secret: { change: change(labelOf(war, block)) },
    });

  if (edit.type === "add") {
    const kind = kindIn(army, requireName("block", edit.kind, [...army.kindsById.keys()]));
    const hex = landingFor(war, edit, kind);
    checkSteps(kind, edit.steps);
    const { fallen } = realmOf(war, edit.seat);
    if (leftInPool(war, edit.seat, kind) <= 0 && !fallen.includes(kind.id))
      throw new InputError(`The pool has no ${kind.name} left.`);
    if (leftInPool(war, edit.seat, kind) <= 0) fallen.splice(fallen.indexOf(kind.id), 1);
    announce(
      (name) => `puts ${name} at ${hexName(war, hex)}`,
      addBlock(war.state, edit.seat, kind, edit.steps, hex),
    );
    return;
  }

  const block = blocksOf(war, edit.seat).find(({ id }) => id === edit.block);
  // No nearest name is offered, since it would be somebody's secret.
  if (!block) throw new InputError(`${army.name} have no block "${edit.block}".`);
  const at = hexName(war, block.hex);
  if (edit.type === "move") {
    if (block.fight) throw new InputError("A block cannot be moved out of the battle under way.");
    const hex = landingFor(war, edit, kindOf(war, block));
    announce((name) => `moves ${name} from ${at} to ${hexName(war, hex)}`, block);
    Object.assign(block, { hex, cameFrom: null, remembered: false });
  } else if (edit.steps === 0) {
    announce((name) => `removes ${name} from ${at}`, block);
    removeBlock(war.state, block);
  } else {
    checkSteps(kindOf(war, block), edit.steps);
    block.steps = edit.steps;
    announce((name) => `turns ${name} at ${at}`, block);
  }
}

function checkSteps(kind: Kind, count: number): void {
  if (count > kind.steps) throw new InputError(`${kind.name} has at most ${counted(kind.steps, "step")}.`);
}

function landingFor(war: War, edit: { seat: Seat; hex: string }, kind: Kind): Hex {
  const hex = hexNamed(war.content.board.grid, edit.hex, []);
  if (isWater(terrainAt(war, hex)) && kind.type !== "aquatic")
    throw new InputError(`${kind.name} cannot stop on water.`);
  if (blocksIn(war, hex).some(({ owner }) => owner !== edit.seat) || war.state.battle?.hex === hex) {
    throw new InputError(`Another army is at ${hexName(war, hex)}. Only a move can start or join a battle.`);
  }
  return hex;
}
