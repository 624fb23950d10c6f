import { slug } from "../../../engine/names.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { listed, say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { type Choice, chooser, figureChoice, sortedBy, wordChoice } from "../base/choices.ts";
import type { Loot } from "../files/chest-file.ts";
import { boonsOf } from "../model/chests.ts";
import { eventKind } from "../model/events.ts";
import { heroesOf, isInside } from "../model/figures.ts";
import { isEngaged } from "../model/map.ts";
import { turnBegins } from "../model/points.ts";
import type { Table } from "../model/state.ts";
import { itemFrom } from "./items.ts";
import { houseRule } from "./section.ts";

const choosePotion = chooser("potion", { interruption: "potion" });
const chooseDrinker = chooser("drinker");

const drunk = eventKind<{ figure: string; potion: string }>(
  "potion-drunk",
  ({ figure, potion }, tell) => say`${tell.name(figure)} ${tell.rule("potions", "drinks")} the ${potion}.`,
);

const wornOff = eventKind<{ figure: string; potion: string }>(
  "potion-spent",
  ({ figure, potion }, tell) => say`${tell.name(figure)}'s ${potion} wears off.`,
);

function wearOff(table: Table, seat: Seat): void {
  for (const hero of heroesOf(table, seat)) {
    for (const { name, potion } of hero.items)
      if (potion) wornOff.emit(table, "potions", seat, { figure: hero.id, potion: name });
    if (hero.items.length > 0) hero.items = hero.items.filter(({ potion }) => !potion);
  }
}

function* offerPotions(table: Table, seat: Seat): Procedure {
  const potions = table.state.teams[seat]?.potions ?? [];
  const heroes = potions.length > 0 ? heroesOf(table, seat).filter(isInside) : [];
  while (potions.length > 0 && heroes.length > 0) {
    const isFighting = heroes.some((hero) => isEngaged(table, hero));
    const kinds = potions.filter(
      (potion, at) => potions.findIndex(({ name }) => slug(name) === slug(potion.name)) === at,
    );
    const choices: Array<Choice<Loot | null>> = kinds.map((potion) =>
      wordChoice(slug(potion.name), `${potion.name} (${listed(boonsOf(potion))})`, potion),
    );
    const potion = yield* choosePotion(
      seat,
      [{ ...wordChoice("skip", "Not now", null), kind: "end" }, ...choices],
      {
        text: "Drink a potion?",
        detail: "It lasts until your next turn",
        matters: seat === table.state.active || isFighting,
      },
    );
    if (!potion) return;
    const fightersFirst = sortedBy(heroes, (hero) => -Number(isEngaged(table, hero)));
    const hero = yield* chooseDrinker(
      seat,
      fightersFirst.map((each) => figureChoice(table, each)),
      { text: `Who drinks the ${potion.name}?`, loot: potion },
    );
    potions.splice(potions.indexOf(potion), 1);
    hero.items.push(itemFrom(potion, true));
    drunk.emit(table, "potions", seat, { figure: hero.id, potion: potion.name });
  }
}

export const potions = houseRule({
  id: "potions",
  name: "Potions",
  summary:
    "A potion belongs to the whole team. Any of its Heroes may drink it, once, at the start of any Hero player's turn, and it lasts until the start of its owner's next turn.",
  hooks: () => [
    turnBegins.on("always", function* (table, { seat }) {
      wearOff(table, seat);
      for (const team of [seat, ...table.content.teams.filter((other) => other !== seat)])
        yield* offerPotions(table, team);
    }),
  ],
});
