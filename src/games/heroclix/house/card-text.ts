import { slug } from "../../../engine/names.ts";
import type { Hook } from "../../../engine/rule.ts";
import { VALUES } from "../base/values.ts";
import type { KeywordChange, Modifier } from "../files/figure-file.ts";
import { cardOf, isOnMap, startingForce, textsOf } from "../model/figures.ts";
import { areAdjacent, areAdjacentFriends } from "../model/map.ts";
import { actionTotal, COMBAT_VALUES, forcesBuilt, gameBegins } from "../model/points.ts";
import { type Figure, opponentOf, SEATS, type Table } from "../model/state.ts";
import { changeKeyword } from "./keywords.ts";
import { houseRule } from "./section.ts";

function reaches(table: Table, bearer: Figure, { for: group, keyword }: Modifier, figure: Figure): boolean {
  if (keyword !== undefined && !figure.keywords.includes(slug(keyword))) return false;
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
function modifiersWhere(
  table: Table,
  applies: (modifier: Modifier, bearer: Figure) => boolean,
): number | undefined {
  let total: number | undefined;
  const counted: string[] = [];
  for (const index of table.content.modifying) {
    const bearer = table.state.figures[index] as Figure;
    for (const { name, modifiers } of isOnMap(bearer) ? textsOf(table, bearer) : []) {
      for (const modifier of modifiers) {
        if (!applies(modifier, bearer) || (modifier.unique && counted.includes(name))) continue;
        if (modifier.unique) counted.push(name);
        total = (total ?? 0) + modifier.by;
      }
    }
  }
  return total;
}

function valueHooks(beyondLimit: boolean): Hook[] {
  return VALUES.map((value) =>
    COMBAT_VALUES[value].add(
      "always",
      (table, { figure }) =>
        modifiersWhere(
          table,
          (modifier, bearer) =>
            modifier.value === value &&
            modifier["beyond-limit"] === beyondLimit &&
            reaches(table, bearer, modifier, figure),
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
      modifiersWhere(table, ({ value }, bearer) => value === "action-total" && bearer.side === seat),
    ),
    forcesBuilt.on("always", (table) => changeKeywords(table, "force-construction")),
    gameBegins.on("always", (table) => changeKeywords(table, "game-start")),
  ],
});
