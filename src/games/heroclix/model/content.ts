import { buildGrid, type Grid } from "../../../boards/square/grid.ts";
import { parseArea, rectangle, type Square, squareAt } from "../../../boards/square/squares.ts";
import { slug } from "../../../engine/names.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Click } from "../../clix/dial.ts";
import type { CardText, FigureFile } from "../files/figure-file.ts";
import type { MapFile } from "../files/map-file.ts";
import type { Scenario } from "../files/scenario-file.ts";
import { combined, Movement, Size, Targeting } from "./improvements.ts";
import { isPower } from "./powers.ts";

/** All that never changes about one figure on the table. */
export interface Card {
  id: string;
  /** Numbered if another figure has the same one. */
  name: string;
  owner: Seat;
  sidelined: boolean;
  printed: FigureFile;
  size: number;
  /** What to add to its top left square for each square of its base. */
  base: readonly number[];
  movement: number;
  targeting: number;
  /** The rules that it bears on each click while nothing interferes. */
  abilities: ReadonlyArray<readonly string[]>;
}

export interface Battlefield {
  file: MapFile;
  grid: Grid;
  starts: Square[][];
}

export interface Content {
  scenario: Scenario;
  maps: Battlefield[];
  /** In the same order as the state's figures. */
  cards: Card[];
  /** Those that have card text with modifiers. */
  modifying: number[];
  /** Each keyword in play, by its slug, as first spelled. */
  keywords: Map<string, { name: string; generic: boolean }>;
}

/** Answers that share a prompt with figures, and so cannot be a figure's id. */
const RESERVED_IDS = ["end-turn", "done", "nobody", "skip"];

export function prepare(scenario: Scenario): Content {
  const entries = scenario.seats.flatMap(({ force }, owner) => [
    ...force.figures.map((printed) => ({ printed, owner, sidelined: false })),
    ...force.sideline.map((printed) => ({ printed, owner, sidelined: true })),
  ]);
  const names = distinctNames(entries.map(({ printed }) => printed.name));
  const cards = entries.map(({ printed, owner, sidelined }, at): Card => {
    const name = names[at] ?? printed.name;
    return {
      id: idFor(name),
      name,
      owner,
      sidelined,
      printed,
      size: Size[printed.size],
      base: rectangle(0, squareAt(printed.base[0] - 1, printed.base[1] - 1)),
      movement: combined(printed["improved-movement"].map((kind) => Movement[kind])),
      targeting: combined(printed["improved-targeting"].map((kind) => Targeting[kind])),
      abilities: printed.dial.map((click) => abilitiesOn(printed, click, [])),
    };
  });
  return {
    scenario,
    maps: scenario.maps.map((file) => ({
      file,
      grid: buildGrid(file),
      starts: file.starts.map((area) => parseArea(area) ?? []),
    })),
    cards,
    modifying: cards.flatMap(({ printed }, at) =>
      allTexts(printed).some(({ modifiers }) => modifiers.length > 0) ? [at] : [],
    ),
    keywords: keywordsIn(entries.map(({ printed }) => printed)),
  };
}

export function allTexts(figure: FigureFile): CardText[] {
  return [...figure.traits, ...figure["special-powers"]];
}

/** The traits, and the special powers that this click shows and that are not `lost`. */
export function textsOn(figure: FigureFile, click: Click, lost: readonly string[]): CardText[] {
  const showing = figure["special-powers"].filter(({ name }) => {
    const id = slug(name);
    return !lost.includes(id) && click.some(({ power }) => power === id);
  });
  return [...figure.traits, ...showing];
}

/** Standard powers, however the figure comes by them, and the rules for its symbols and size. */
export function abilitiesOn(figure: FigureFile, click: Click, lost: readonly string[]): string[] {
  const abilities = new Set<string>([
    ...click.flatMap(({ power }) => (power !== undefined && isPower(power) ? [power] : [])),
    ...textsOn(figure, click, lost).flatMap(({ powers }) => powers),
    ...figure.symbols,
  ]);
  if (figure.symbols.includes("indomitable")) abilities.add("willpower");
  if (figure.size !== "standard") abilities.add(figure.size);
  return [...abilities].filter((id) => !lost.includes(id));
}

function idFor(name: string): string {
  const id = slug(name) || "figure";
  return RESERVED_IDS.includes(id) ? `the-${id}` : id;
}

function distinctNames(names: readonly string[]): string[] {
  const ids = names.map(idFor);
  const taken = new Set(ids);
  return names.map((name) => {
    if (ids.indexOf(idFor(name)) === ids.lastIndexOf(idFor(name))) return name;
    let number = 1;
    while (taken.has(idFor(`${name} ${number}`))) number++;
    taken.add(idFor(`${name} ${number}`));
    return `${name} ${number}`;
  });
}

function keywordsIn(figures: readonly FigureFile[]): Content["keywords"] {
  const keywords: Content["keywords"] = new Map();
  const mentions = figures.flatMap((figure) => [
    ...figure.keywords.map((keyword) => ({ keyword, generic: false })),
    ...figure["generic-keywords"].map((keyword) => ({ keyword, generic: true })),
    ...allTexts(figure).flatMap((text) => text["grants-keywords"]),
  ]);
  for (const { keyword, generic } of mentions) {
    const known = keywords.get(slug(keyword));
    keywords.set(slug(keyword), {
      name: known?.name ?? keyword,
      generic: generic || known?.generic === true,
    });
  }
  return keywords;
}
