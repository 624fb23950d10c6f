import { buildGrid, type Grid } from "../../../boards/square/grid.ts";
import { parseArea, rectangle, type Square, squareAt } from "../../../boards/square/squares.ts";
import { slug } from "../../../engine/names.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Click } from "../../clix/dial.ts";
import { distinctNames, idFor } from "../../clix/names.ts";
import type { CardText, FigureFile, Modifier } from "../files/figure-file.ts";
import type { MapFile } from "../files/map-file.ts";
import type { Scenario } from "../files/scenario-file.ts";
import { combined, Movement, Size, Targeting } from "../terms/improvements.ts";
import { isPower, POWERS } from "../terms/powers.ts";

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
  /** What it has on each click while nothing interferes. */
  clicks: readonly Showing[];
  /** The same once it has lost some powers, kept as each case comes up. */
  outwitted: Map<string, Showing>;
  /** Every standard and special power that it has on any click, by id. */
  powers: ReadonlyArray<{ id: string; name: string }>;
}

export interface Showing {
  /** The rules that it bears: standard powers, however it comes by them, and its symbols and size. */
  abilities: readonly string[];
  /** Its traits, and the special powers on this click. */
  texts: readonly CardText[];
}

/** One modifier on one card. */
export interface CardModifier extends Modifier {
  bearer: number;
  text: CardText;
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
  /** For each card, the rules that it bears on any click. */
  repertoires: string[][];
  /** By the value that they modify. Their keywords are slugs. */
  modifiers: Map<Modifier["value"], CardModifier[]>;
  /** Each keyword in play, by its slug, as first spelled. */
  keywords: Map<string, { name: string; generic: boolean }>;
}

export function prepare(scenario: Scenario): Content {
  const entries = scenario.seats.flatMap(({ force }, owner) => [
    ...force.figures.map((printed) => ({ printed, owner, sidelined: false })),
    ...force.sideline.map((printed) => ({ printed, owner, sidelined: true })),
  ]);
  const names = distinctNames(entries.map(({ printed }) => printed.name));
  const cards = entries.map(({ printed, owner, sidelined }, at): Card => {
    const name = names[at] ?? printed.name;
    const clicks = printed.dial.map((click) => showingOn(printed, click, []));
    const standard = [...new Set(clicks.flatMap(({ abilities }) => abilities))].filter(isPower);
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
      clicks,
      outwitted: new Map(),
      powers: [
        ...standard.map((id) => ({ id, name: POWERS[id].name })),
        ...printed["special-powers"].map((text) => ({ id: slug(text.name), name: text.name })),
      ],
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
    repertoires: cards.map(({ clicks }) => clicks.flatMap(({ abilities }) => abilities)),
    modifiers: modifiersOn(cards),
    keywords: keywordsIn(entries.map(({ printed }) => printed)),
  };
}

export function allTexts(figure: FigureFile): CardText[] {
  return [...figure.traits, ...figure["special-powers"]];
}

export function showingOn(figure: FigureFile, click: Click, lost: readonly string[]): Showing {
  const slots = click.flatMap(({ power }) => (power === undefined || lost.includes(power) ? [] : [power]));
  const specials = figure["special-powers"].filter(({ name }) => slots.includes(slug(name)));
  const texts = [...figure.traits, ...specials];
  const abilities = new Set<string>([
    ...slots.filter(isPower),
    ...texts.flatMap(({ powers }) => powers),
    ...figure.symbols,
  ]);
  if (figure.symbols.includes("indomitable")) abilities.add("willpower");
  if (figure.size !== "standard") abilities.add(figure.size);
  return { abilities: [...abilities].filter((id) => !lost.includes(id)), texts };
}

function modifiersOn(cards: readonly Card[]): Content["modifiers"] {
  const byValue: Content["modifiers"] = new Map();
  for (const [bearer, { printed }] of cards.entries()) {
    for (const text of allTexts(printed)) {
      for (const modifier of text.modifiers) {
        const keyword = modifier.keyword && slug(modifier.keyword);
        byValue.set(modifier.value, [
          ...(byValue.get(modifier.value) ?? []),
          { ...modifier, keyword, bearer, text },
        ]);
      }
    }
  }
  return byValue;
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
