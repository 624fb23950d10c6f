import { columnOf, parseEdges, rowOf, type Square, whereInWords } from "../../../boards/square/squares.ts";
import { InputError } from "../../../engine/errors.ts";
import { requireName } from "../../../engine/names.ts";
import { editLogger } from "../../../engine/refereeing.ts";
import { counted } from "../../../engine/sentence.ts";
import type { Teller } from "../../../engine/teller.ts";
import { squareOf } from "../files/dungeon-file.ts";
import type { Edit } from "../files/edit-file.ts";
import { Ground, isFloor, withGround } from "../layout/dungeon.ts";
import type { Card } from "../model/content.ts";
import { eventKind } from "../model/events.ts";
import { faceOf, isInPlay, isInside } from "../model/figures.ts";
import { boardOf, isVacant } from "../model/map.ts";
import { SPAWN, type Table } from "../model/state.ts";
import { bringOn, removeFigure } from "./damage.ts";
import { placeArtifact, placeChest } from "./placing.ts";
import { turnRule } from "./sections.ts";
import { placeWanderer } from "./tokens.ts";

type FigureEdit = Extract<Edit, { figure: string }>;

function describe(edit: Edit, tell: Teller): string {
  switch (edit.type) {
    case "place":
      return `places ${tell.name(edit.figure)} on ${edit.at}`;
    case "remove":
      return `eliminates ${tell.name(edit.figure)}`;
    case "click":
      return `turns ${tell.name(edit.figure)} to click ${edit.click}`;
    case "gold":
      return `leaves ${tell.name(edit.figure)} with ${edit.gold} gold`;
    case "item":
      return `gives ${tell.name(edit.figure)} ${edit.item.name}`;
    case "tokens":
      return `leaves ${tell.name(edit.figure)} with ${counted(edit.tokens, "action token")}`;
    case "piece":
      return edit.piece === "nothing" ? `clears ${edit.at}` : `puts a new ${edit.piece} on ${edit.at}`;
    case "terrain":
      return `makes ${edit.at} ${edit.terrain}`;
    case "door":
      return `leaves the door ${whereInWords(edit.edge)} ${edit.position}`;
  }
}

const logEdit = editLogger(eventKind, describe);

function vacancy(table: Table, name: string): Square {
  if (!isVacant(table, squareOf(name))) throw new InputError(`${name} is not an empty square of floor.`);
  return squareOf(name);
}

function editFigure(table: Table, card: Card, edit: FigureEdit): void {
  const figure = table.state.figures.find(({ id }) => id === card.id);
  if (edit.type === "place") {
    const at = vacancy(table, edit.at);
    if (figure && isInPlay(figure)) Object.assign(figure, { at, status: "inside" });
    else bringOn(table, card, card.role === "hero" ? card.owner : SPAWN, at);
    return;
  }
  if (!figure || !isInside(figure)) throw new InputError(`${card.name} is not in the dungeon.`);
  if (edit.type === "remove") removeFigure(table, figure, "eliminated");
  else if (edit.type === "gold") figure.gold = edit.gold;
  else if (edit.type === "tokens") figure.actionTokens = edit.tokens;
  else if (edit.type === "item") {
    const { gold, ...item } = edit.item;
    figure.gold += gold;
    figure.items.push({ ...item, abilities: [...item.abilities], preferred: true });
  } else {
    const last = faceOf(table, figure).dial.length - 1;
    if (edit.click > last) throw new InputError(`${card.name}'s clicks run from 0 to ${last}.`);
    figure.click = edit.click;
  }
}

function editPiece(table: Table, { at: name, piece }: Extract<Edit, { type: "piece" }>): void {
  const { state } = table;
  if (piece === "token") placeWanderer(table, vacancy(table, name));
  else if (piece === "artifact") placeArtifact(table, vacancy(table, name));
  else if (piece === "chest") {
    if (state.supply.chests.length === 0) throw new InputError("There is no chest left in the pool.");
    placeChest(table, vacancy(table, name));
  } else {
    const list = [state.tokens, state.chests, state.artifacts].find((pieces) =>
      pieces.some(({ at }) => at === squareOf(name)),
    );
    if (!list) throw new InputError(`There is no token, chest or artifact on ${name}.`);
    list.splice(
      list.findIndex(({ at }) => at === squareOf(name)),
      1,
    );
  }
}

function editTerrain(table: Table, { at, terrain }: Extract<Edit, { type: "terrain" }>): void {
  const square = squareOf(at);
  const spans = (part: (square: Square) => number, from: Square, to: Square): boolean =>
    part(from) <= part(square) && part(square) <= part(to);
  const { dungeon } = table.state;
  if (!dungeon.tiles.some(({ from, to }) => spans(columnOf, from, to) && spans(rowOf, from, to))) {
    throw new InputError(`${at} is not on a tile.`);
  }
  const isInUse =
    dungeon.openings.includes(square) || (isFloor(boardOf(table), square) && !isVacant(table, square));
  if (isInUse && (terrain === "wall" || terrain === "crevasse"))
    throw new InputError(`${at} is in use, and must stay floor.`);
  table.state.dungeon = withGround(dungeon, [[square, Ground[terrain]]]);
}

function editDoor(table: Table, { edge, position }: Extract<Edit, { type: "door" }>): void {
  const door = boardOf(table).doors.find((each) => parseEdges(edge)?.includes(each.edge));
  if (!door) throw new InputError(`There is no door at ${edge}.`);
  if (position === "shut") delete table.state.doors[door.id];
  else table.state.doors[door.id] = position;
}

export function applyEdit(table: Table, typed: Edit): void {
  const { state, content } = table;
  if (state.round === 0) throw new InputError("The referee can make changes once set-up is over.");
  const ids = content.cards.map(({ id }) => id);
  const edit = "figure" in typed ? { ...typed, figure: requireName("figure", typed.figure, ids) } : typed;
  if ("figure" in edit) editFigure(table, content.cards[ids.indexOf(edit.figure)] as Card, edit);
  else if (edit.type === "piece") editPiece(table, edit);
  else if (edit.type === "terrain") editTerrain(table, edit);
  else editDoor(table, edit);
  logEdit(table, edit);
}

export const referee = turnRule({
  id: "referee",
  name: "Referee mode",
  summary:
    "Not a rule of the printed game. Between actions, players may agree to move, turn, equip or remove figures, change a Hero's gold, add or take away tokens, chests and artifacts, and change terrain and doors. Every change is logged.",
});
