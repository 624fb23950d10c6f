import { isOpenGround } from "../../../boards/square/grid.ts";
import { NOWHERE, parseEdges, type Square } from "../../../boards/square/squares.ts";
import { InputError } from "../../../engine/errors.ts";
import { requireName } from "../../../engine/names.ts";
import { editLogger } from "../../../engine/refereeing.ts";
import { counted } from "../../../engine/sentence.ts";
import type { Teller } from "../../../engine/teller.ts";
import { describeCommonEdit, editGround, squareOnMap } from "../../clix/map-edits.ts";
import type { Edit } from "../files/edit-file.ts";
import { setTokens } from "../model/course.ts";
import { eventKind } from "../model/events.ts";
import { gridOf, isEmpty, objectAt } from "../model/map.ts";
import { cardOf, isAlive, isMinion, monsterById, nameOf } from "../model/monsters.ts";
import type { Monster, Table } from "../model/state.ts";
import { layOut } from "./damage.ts";
import { turnRule } from "./sections.ts";
import { isSettingUp } from "./step.ts";

type MonsterEdit = Extract<Edit, { figure: string }>;
type PlayerEdit = Extract<Edit, { seat: number }>;

function describe(edit: Edit, tell: Teller): string {
  switch (edit.type) {
    case "remove":
      return `takes ${tell.name(edit.figure)} off the map`;
    case "flip":
      return `turns ${tell.name(edit.figure)}'s card ${edit.flipped ? "over" : "back"}`;
    case "held":
      return `leaves ${tell.name(edit.figure)} holding ${counted(edit.victims, "victim")}`;
    case "corners":
      return `leaves ${tell.name(edit.figure)} with ${counted(edit.corners, "scoring token")}`;
    case "victim":
      return edit.at ? `moves a victim to ${edit.at}` : "takes a victim out of play";
    case "object":
      return edit.kind ? `puts a ${edit.kind} on ${edit.at}` : `removes the object on ${edit.at}`;
    case "card":
      return `returns a card to the crypt of ${tell.side(edit.seat)}`;
    case "points":
      return `gives ${tell.side(edit.seat)} ${counted(edit.points, "point")} for kills`;
    default:
      return describeCommonEdit(edit, tell);
  }
}

const logEdit = editLogger(eventKind, describe);

function emptySquare(table: Table, name: string): Square {
  const square = squareOnMap(gridOf(table), name);
  if (!isEmpty(table, square)) throw new InputError(`There is no room on ${name}.`);
  return square;
}

function editMonster(table: Table, figure: Monster, edit: MonsterEdit): void {
  const name = nameOf(table, figure);
  const { printed } = cardOf(table, figure);
  switch (edit.type) {
    case "place":
      figure.at = NOWHERE;
      figure.at = emptySquare(table, edit.at);
      figure.status = "alive";
      figure.soaring = false;
      figure.click = Math.min(figure.click, printed.dial.length);
      break;
    case "remove":
      layOut(table, figure, NOWHERE);
      break;
    case "click":
      if (edit.click > printed.dial.length)
        throw new InputError(`${name} has ${counted(printed.dial.length, "click")}.`);
      figure.click = edit.click;
      break;
    case "tokens":
      if (!isAlive(figure)) throw new InputError(`${name} is dead.`);
      figure.tokens = edit.tokens;
      break;
    case "flip":
      if (!printed["other-side"]) throw new InputError(`${name}'s card has only one side.`);
      figure.flipped = edit.flipped;
      break;
    case "held":
      if (edit.victims > 0 && isMinion(figure)) throw new InputError("A minion holds no victims.");
      if (edit.victims > 0 && table.content.scenario.victims.length === 0)
        throw new InputError("This game has no victims.");
      figure.victims = Array.from({ length: edit.victims }, (_, at) => figure.victims[at] ?? 0);
      break;
    case "corners":
      if (!table.rules.isOn("race") || isMinion(figure))
        throw new InputError(`${name} is not a racer, and has no scoring tokens.`);
      setTokens(table, figure.owner, edit.corners);
      break;
  }
}

function editPlayer({ state }: Table, edit: PlayerEdit): void {
  const player = state.players[edit.seat];
  if (!player) throw new InputError(`There is no seat ${edit.seat}.`);
  if (edit.type === "points") {
    player.killPoints = edit.points;
    return;
  }
  const card = requireName("played card", edit.card, player.played);
  player.played = player.played.filter((id) => id !== card);
  player.crypt.push(card);
}

function editMap(table: Table, edit: Exclude<Edit, MonsterEdit | PlayerEdit>): void {
  const { state } = table;
  if (edit.type === "victim") {
    const id = requireName(
      "victim",
      edit.victim,
      state.victims.map((victim) => victim.id),
    );
    const at = edit.at === null ? NOWHERE : emptySquare(table, edit.at);
    state.victims = state.victims
      .map((victim) => (victim.id === id ? { ...victim, at } : victim))
      .filter((victim) => victim.at !== NOWHERE);
  } else if (edit.type === "object") {
    const old = objectAt(table, squareOnMap(gridOf(table), edit.at));
    if (!old && !edit.kind) throw new InputError(`There is no object on ${edit.at}.`);
    state.objects = state.objects.filter((object) => object !== old);
    if (edit.kind) state.objects.push({ kind: edit.kind, at: emptySquare(table, edit.at) });
  } else {
    editGround(table, gridOf(table), edit);
    const rebuilt = (edit.type === "wall" && parseEdges(edit.edge)) || [];
    state.objects = state.objects.filter((object) => !("edge" in object && rebuilt.includes(object.edge)));
    const taken = [...state.monsters, ...state.victims, ...state.objects].map((thing) =>
      "at" in thing ? thing.at : NOWHERE,
    );
    if (taken.some((at) => at !== NOWHERE && !isOpenGround(gridOf(table), at)))
      throw new InputError("Something is standing there.");
  }
}

export function applyEdit(table: Table, typed: Edit): void {
  if (isSettingUp(table)) throw new InputError("The referee can make changes once set-up is over.");
  const ids = table.state.monsters.map(({ id }) => id);
  const edit = "figure" in typed ? { ...typed, figure: requireName("monster", typed.figure, ids) } : typed;
  if ("figure" in edit) editMonster(table, monsterById(table, edit.figure), edit);
  else if ("seat" in edit) editPlayer(table, edit);
  else editMap(table, edit);
  logEdit(table, edit);
}

export const referee = turnRule({
  id: "referee",
  name: "Referee mode",
  summary:
    "Not a rule of the printed game. Between actions, players may agree to move, turn, flip or remove monsters, change their action tokens, scoring tokens and victims, move victims, return a played card, correct the score, and change terrain, walls and objects. Every change is logged.",
});
