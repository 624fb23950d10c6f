import { must } from "../../../engine/errors.ts";
import { sum } from "../../../engine/lists.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { listed, say } from "../../../engine/sentence.ts";
import { chooser, drawFrom, figureChoice } from "../base/choices.ts";
import { gainGold } from "../base/gold.ts";
import type { Loot } from "../files/chest-file.ts";
import type { AimedAction } from "../model/action.ts";
import { boonsOf, chestsBeside, hasRoomForChest, isBesideChest } from "../model/chests.ts";
import { eventKind } from "../model/events.ts";
import { heroesOf, isHero, isInside, note } from "../model/figures.ts";
import { actions, orders, statValue } from "../model/points.ts";
import type { Chest, Figure, Table } from "../model/state.ts";
import { itemFrom, switchesFor } from "./items.ts";
import { houseRule } from "./section.ts";
import { spring, turnTumbler } from "./traps.ts";

const POSITIONS = [1, 2, 3, 4, 5, 6];

const chooseBearer = chooser("bearer");

export interface Opening {
  figure: string;
  chest: string;
  at: number;
  position: number;
  /** Null for another trap. */
  loot: Loot | null;
  reveals: true;
}

export const opened = eventKind<Opening>("chest-opened", ({ figure, chest, loot }, tell) => {
  const opens = say`${tell.name(figure)} ${tell.rule("treasure", "opens")} ${tell.name(chest)}`;
  if (!loot) return say`${opens}. It is another trap!`;
  const worth = listed([...(loot.gold > 0 ? [`${loot.gold} gold`] : []), ...boonsOf(loot)]);
  return say`${opens}: ${loot.name}${worth && ` (${worth})`}.`;
});

const given = eventKind<{ figure: string; item: string }>(
  "item-given",
  ({ figure, item }, tell) => say`${tell.name(figure)} takes the ${item}.`,
);

function* share(table: Table, finder: Figure, loot: Loot): Procedure {
  const team = must(table.state.teams[finder.side], "team");
  team.chests++;
  if (loot.potion) team.potions.push({ ...loot, abilities: [...loot.abilities] });
  else if (boonsOf(loot).length > 0) {
    const heroes = [
      finder,
      ...heroesOf(table, finder.side).filter((hero) => isInside(hero) && hero !== finder),
    ];
    const asking = {
      text: `Who takes the ${loot.name}?`,
      detail: `${listed(boonsOf(loot))}. It cannot be passed on`,
      loot,
    };
    const bearer = yield* chooseBearer(
      finder.side,
      heroes.map((hero) => figureChoice(table, hero)),
      asking,
    );
    bearer.items.push(itemFrom(loot, false));
    given.emit(table, "treasure", finder.side, { figure: bearer.id, item: loot.name });
  }
  yield* gainGold(table, finder, loot.gold);
}

const OPEN: AimedAction<Chest> = {
  key: "loot",
  name: "Open the chest",
  rule: "treasure",
  kind: "chest",
  cost: 4,
  aim: "thing",
  isPossible: (table, { figure }) => isHero(table, figure) && hasRoomForChest(table, figure.side),
  targets: (table, { figure }) => chestsBeside(table, figure, "safe"),
  *perform(table, { figure }, chest) {
    const { state, content } = table;
    note(table, figure, "chest");
    const position = chest.treasure ?? (yield* drawFrom(POSITIONS, figure.side, "treasure"));
    const treasure = must(content.chests[chest.card]?.treasures[position - 1], "treasure");
    const loot = treasure === "trap" ? null : { ...treasure, abilities: [...treasure.abilities] };
    opened.emit(table, "treasure", figure.side, {
      figure: figure.id,
      chest: chest.id,
      at: chest.at,
      position,
      loot,
      reveals: true,
    });
    const trap = loot ? undefined : yield* turnTumbler(table, figure, chest, false);
    if (trap) yield* spring(table, figure, chest, trap);
    state.chests = state.chests.filter((other) => other !== chest);
    if (loot) yield* share(table, figure, loot);
  },
};

export const treasure = houseRule({
  id: "treasure",
  name: "Treasure",
  summary:
    'Once its trap is dealt with, a chest opens for 4 speed points. It may hold gold, bonuses to speed, attack or defence, and abilities. A bonus stays with the Hero that it is given to. An ability replaces the one in that slot for the turn, and a ranged one is no use to a Hero without a range. If the treasure is "Trap!", the trap tumbler turns a d6 further, that trap springs with no chance to disarm it, and the chest is removed.',
  rulings: [
    "An item may be given to any of the team's Heroes inside, and its abilities stay with that Hero too.",
    "A Hero may hold any number of items, and their bonuses add up.",
    "An item's ability fills an empty slot by itself. To have it replace the dial's, say so in your turn before that Hero acts; the choice stands until you change it in a later turn.",
    'A "Trap!" does not count as a chest taken.',
  ],
  unconfirmed:
    "That an item's abilities stay with one Hero, who picks between them and the dial, is our reading.",
  hooks: () => [
    actions.give("always", (table, { figure }) => (isBesideChest(table, figure) ? OPEN : undefined)),
    statValue.add("always", (_table, { figure, stat }) =>
      stat === "damage" || figure.items.length === 0
        ? undefined
        : sum(figure.items.map((item) => item[stat])),
    ),
    orders.give("always", (table, { seat }) => switchesFor(table, seat)),
  ],
});
