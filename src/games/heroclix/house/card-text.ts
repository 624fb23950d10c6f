import type { Hook } from "../../../engine/rule.ts";
import { VALUES } from "../base/values.ts";
import type { KeywordChange, Modifier } from "../files/figure-file.ts";
import { cardOf, isOnMap, startingForce, textsOf } from "../model/figures.ts";
import { areAdjacent, areAdjacentFriends } from "../model/map.ts";
import { actionTotal, COMBAT_VALUES, forcesBuilt, gameBegins } from "../model/points.ts";
import { type Figure, opponentOf, type Table } from "../model/state.ts";
import { SEATS } from "../terms/seats.ts";
import { changeKeyword } from "./keywords.ts";
import { houseRule } from "./section.ts";

function reaches(table: Table, bearer: Figure, { for: group, keyword }: Modifier, figure: Figure): boolean {
  if (keyword !== undefined && !figure.keywords.includes(keyword)) return false;
  switch (group) {
    case "self":
      return figure === bearer;
    case "friends":
      return figure !== bearer && figure.side === bearer.side;
    case "adjacent-friends":
      return areAdjacentFriends(table, bearer, figure);
    case "adjacent-enemies":
      return figure.side !== bearer.side && areAdjacent(table, bearer, figure);
  }
}

/** The sum of the modifiers that apply, counting each unique one once. */
function modifiersTo(
  table: Table,
  value: Modifier["value"],
  applies: (modifier: Modifier, bearer: Figure) => boolean,
): number | undefined {
  const modifiers = table.content.modifiers.get(value);
  if (!modifiers) return undefined;
  let total = 0;
  const counted: string[] = [];
  for (const modifier of modifiers) {
    const { text, unique, by } = modifier;
    const bearer = table.state.figures[modifier.bearer] as Figure;
    if (!isOnMap(bearer) || !applies(modifier, bearer) || !textsOf(table, bearer).includes(text)) continue;
    if (!unique || !counted.includes(text.name)) total += by;
    if (unique) counted.push(text.name);
  }
  return total;
}

function valueHooks(beyondLimit: boolean): Hook[] {
  return VALUES.map((value) =>
    COMBAT_VALUES[value].add(
      "always",
      (table, { figure }) =>
        modifiersTo(
          table,
          value,
          (modifier, bearer) =>
            modifier["beyond-limit"] === beyondLimit && reaches(table, bearer, modifier, figure),
        ),
      beyondLimit ? { unlimited: true } : {},
    ),
  );
}

function affected(table: Table, bearer: Figure, { for: group }: KeywordChange): Figure[] {
  if (group === "self") return [bearer];
  return startingForce(table, group === "friends" ? bearer.owner : opponentOf(bearer.owner));
}

function changeKeywords(table: Table, when: KeywordChange["when"]): void {
  for (const field of ["grants-keywords", "removes-keywords"] as const) {
    for (const bearer of SEATS.flatMap((seat) => startingForce(table, seat))) {
      for (const text of textsOf(table, bearer)) {
        for (const change of text[field].filter((candidate) => candidate.when === when)) {
          const cause = `${cardOf(table, bearer).name}'s ${text.name}`;
          changeKeyword(
            table,
            bearer,
            cause,
            change.keyword,
            field === "grants-keywords",
            affected(table, bearer, change),
          );
        }
      }
    }
  }
}

export const cardText = houseRule({
  id: "card-text",
  name: "Card text",
  summary:
    "What a figure's card says beats any rule. A trait, which always applies, or a special power, which applies while its white slot shows, can grant standard powers, modify values, and grant or remove keywords, either during force construction or at the beginning of the game.",
  rulings: [
    "A card's modifier keeps to the Rule of 3 unless the card says otherwise.",
    "Keywords are granted first and removed afterwards.",
    "A power that the players have banned is not granted by a card either.",
  ],
  hooks: () => [
    ...valueHooks(false),
    ...valueHooks(true),
    actionTotal.add("always", (table, { seat }) =>
      modifiersTo(table, "action-total", (_modifier, bearer) => bearer.side === seat),
    ),
    forcesBuilt.on("always", (table) => changeKeywords(table, "force-construction")),
    gameBegins.on("always", (table) => changeKeywords(table, "game-start")),
  ],
});
