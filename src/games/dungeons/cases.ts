import { NOWHERE, type Square, squareName } from "../../boards/square/squares.ts";
import { idFor } from "../clix/names.ts";
import { bringOn } from "./base/damage.ts";
import { placeListed, seatPlayers } from "./base/set-up.ts";
import { statOf } from "./base/values.ts";
import { goldOf } from "./base/victory.ts";
import type { CaseFigure, CaseFile } from "./files/case-file.ts";
import { squareOf } from "./files/dungeon-file.ts";
import { itemFrom } from "./house/items.ts";
import { explored } from "./house/living-dungeon.ts";
import { GROUNDS } from "./layout/dungeon.ts";
import type { Card } from "./model/content.ts";
import { abilitiesOf, heroesOf, isInside, pointsOf } from "./model/figures.ts";
import { boardOf, tileOf } from "./model/map.ts";
import { activations as activationCount, isBlooded } from "./model/points.ts";
import { SPAWN, type Table } from "./model/state.ts";

function arrangeFigure(table: Table, card: Card, sketch: CaseFigure): void {
  const { at, status, click, gold, victims, tokens, items, conditions, seat } = sketch;
  if (at) bringOn(table, card, seat ?? SPAWN, squareOf(at));
  const figure = table.state.figures.find(({ id }) => id === card.id);
  if (!figure && status) table.state.fallen.push(card.id);
  if (!figure) return;
  Object.assign(figure, {
    gold,
    victims,
    actionTokens: tokens,
    conditions: [...conditions],
    click: click ?? figure.click,
  });
  figure.status = status ?? figure.status;
  figure.items = items.map((item) => itemFrom(item, false));
}

/** Sets out a case that starts in mid-game. One that starts at set-up is already as it should be. */
export function arrange(table: Table, file: CaseFile): void {
  const { state, content } = table;
  const { start, active, seats } = file;
  if (start === "set-up") return;
  seatPlayers(table, content.scenario.first ?? content.teams[0] ?? 0);
  placeListed(table);
  for (const [name, sketch] of Object.entries(file.figures)) {
    const card = content.cards.find(({ id }) => id === idFor(name));
    if (card) arrangeFigure(table, card, sketch);
  }
  for (const [at, { trap, tumbler = trap === "exposed" ? 1 : 0 }] of file.chests.entries()) {
    Object.assign(state.chests[at] ?? {}, { trap, tumbler });
  }
  for (const [seat, { chests, pool, potions }] of seats.entries()) {
    Object.assign(state.teams[seat] ?? {}, { chests, potions: [...potions] });
    if (pool > 0) state.pools.push({ seats: [seat], gold: pool });
  }
  for (const door of file["open-doors"]) state.doors[door] = "open";
  const known = file.explored?.flatMap((name) => tileOf(table, squareOf(name))?.index ?? []) ?? [
    ...boardOf(table).tiles.keys(),
  ];
  explored.write(
    state,
    Object.fromEntries(["everyone", ...content.cards.map(({ id }) => id)].map((key) => [key, [...known]])),
  );
  const usual =
    start === "spawn" ? 6 : activationCount.of(table, heroesOf(table, active).length, { seat: active });
  Object.assign(state, {
    phase: start,
    active,
    round: start === "turn-start" && active === state.order[0] ? file.round - 1 : file.round,
  });
  Object.assign(state.turn, { left: file.activations ?? usual, extra: file.extra });
}

function nameOrNull(square: Square): string | null {
  return square === NOWHERE ? null : squareName(square);
}

function factsAbout(table: Table, card: Card): Record<string, unknown> {
  const { figures, activation } = table.state;
  const figure = figures.find(({ id }) => id === card.id);
  if (!figure) return { status: "pool", at: null, cost: pointsOf(card) };
  const { status, click, level, gold, victims, conditions, flipped } = figure;
  return {
    ...{ status, click, level, gold, victims, conditions, flipped },
    at: isInside(figure) ? squareName(figure.at) : null,
    side: figure.side < 0 ? "spawn" : figure.side,
    cost: pointsOf(card, level),
    points: activation?.figure === figure.id ? activation.points : null,
    tokens: figure.actionTokens,
    items: figure.items.map(({ name }) => name),
    blooded: isBlooded.first(table, { figure }) ?? false,
    abilities: abilitiesOf(table, figure)
      .filter((id) => table.rules.isOn(id))
      .sort(),
    speed: statOf(table, figure, "speed"),
    attack: statOf(table, figure, "attack"),
    defense: statOf(table, figure, "defense"),
  };
}

export function facts(table: Table): Record<string, unknown> {
  const { state, content } = table;
  const board = boardOf(table);
  const teams = content.teams.flatMap((seat) => state.teams[seat] ?? []);
  const placesOf = (pieces: ReadonlyArray<{ at: Square }>): string[] =>
    pieces.map(({ at }) => squareName(at));
  const chests = content.chests.map(({ id }) => {
    const chest = state.chests.find((each) => each.id === id);
    return [id, chest ? { at: squareName(chest.at), trap: chest.trap, tumbler: chest.tumbler } : null];
  });
  return {
    ...Object.fromEntries([...content.cards.map((card) => [card.id, factsAbout(table, card)]), ...chests]),
    phase: state.phase,
    active: state.active,
    activated: state.activation?.figure ?? null,
    activations: state.turn.left,
    extra: state.turn.extra,
    marked: state.marks.pieces,
    master: state.marks.master,
    gold: content.teams.map((seat) => goldOf(table, seat)),
    pools: state.pools,
    chests: teams.map((team) => team.chests),
    potions: teams.map(({ potions }) => potions.map(({ name }) => name)),
    entrances: teams.map(({ entrance }) => nameOrNull(entrance)),
    exits: teams.map(({ exit }) => nameOrNull(exit)),
    tokens: placesOf(state.tokens.filter(({ kind }) => kind === "wanderer")),
    victims: placesOf(state.tokens.filter(({ kind }) => kind === "victim")),
    artifacts: placesOf(state.artifacts),
    tiles: board.tiles.map(({ kind }) => kind),
    doors: Object.fromEntries(board.doors.map(({ id }) => [id, state.doors[id] ?? "shut"])),
    terrain: Object.fromEntries(
      board.tiles
        .flatMap(({ squares }) => squares)
        .map((square) => [squareName(square), GROUNDS[board.ground[square] ?? 0]]),
    ),
  };
}
