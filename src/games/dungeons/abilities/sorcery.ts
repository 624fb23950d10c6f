import { hits, total } from "../../../engine/dice.ts";
import { say } from "../../../engine/sentence.ts";
import { setting } from "../../../engine/settings.ts";
import { sortedBy } from "../base/choices.ts";
import { announce, bringOn } from "../base/damage.ts";
import { homeGround } from "../base/paths.ts";
import { squareBeside } from "../base/placing.ts";
import { shift } from "../base/shifting.ts";
import { type AimedAction, Footing } from "../model/action.ts";
import type { Card } from "../model/content.ts";
import { eventKind } from "../model/events.ts";
import { freshFigure, isImmovable, isInside, pointsOf, spawnPool, startClickOf } from "../model/figures.ts";
import { actorSeat, rollerFor } from "../model/keepers.ts";
import { isWithin, vacanciesBeside } from "../model/map.ts";
import { enchanted, resistsMagic, sideBegins } from "../model/points.ts";
import { type Figure, SPAWN, type Table } from "../model/state.ts";
import { ability, named, offering } from "./ability.ts";
import { declared } from "./movers.ts";

const LEVITATED_SQUARES = 5;
const RESTLESS_DEAD = ["zombie", "skeleton"];

const WHOLE = { kind: "other", cost: 0, aim: "thing", timing: "whole" } as const;

function levitation(reach: number): AimedAction<Figure> {
  return {
    ...named("magic-levitation"),
    ...WHOLE,
    targets: (table, { figure }) =>
      table.state.figures.filter(
        (other) =>
          other !== figure &&
          isInside(other) &&
          isWithin(figure.at, other.at, reach) &&
          !isImmovable(table, other) &&
          !resistsMagic.first(table, { figure: other }),
      ),
    *perform(table, { figure }, target) {
      declared.emit(table, "magic-levitation", actorSeat(table, figure), { figure: figure.id });
      table.state.turn.barred.push(target.id);
      yield* enchanted.run(table, { figure: target });
      const isClosed = target.side === SPAWN ? homeGround(table) : undefined;
      yield* shift(table, figure, target, "magic-levitation", {
        allowance: LEVITATED_SQUARES,
        bySquares: true,
        footing: Footing.flies,
        isClosed,
      });
    },
  };
}

export const magicLevitation = ability("magic-levitation", {
  summary:
    "As its whole activation, it may move another figure, friend or foe, up to 5 squares. All terrain counts as clear, but the figure cannot pass a wall, a shut door or another figure, and must end where it could stand. That figure cannot be activated this turn.",
  rulings: [
    'The house rules say both "adjacent" and "up to 4 squares away" of the figure to be moved, so the reach is a setting. It needs no line of fire.',
  ],
  settings: { reach: setting.number("How far away the figure may be", 4, { min: 1, max: 12 }) },
  hooks: ({ reach }) => offering(levitation(reach)),
});

function hasRoom(table: Table, { figure }: { figure: Figure }): boolean {
  return vacanciesBeside(table, figure.at).length > 0;
}

const raised = eventKind<{ figure: string; target: string; dice: number[]; rises: boolean }>(
  "necromancy",
  ({ figure, target, dice, rises }, tell) =>
    say`${tell.name(figure)} uses ${tell.rule("necromancy")} on ${tell.name(target)}${dice.length > 0 ? say`: ${{ dice }}` : "."} ${rises ? "It rises" : "It stays dead"}.`,
);

function fallenFriendsOf({ state, content }: Table, { side }: Figure): Card[] {
  if (side === SPAWN) return content.cards.filter(({ id }) => state.fallen.includes(id));
  return state.figures.flatMap((other) =>
    other.side === side && other.status === "eliminated" ? (content.cards[other.card] ?? []) : [],
  );
}

const RAISE: AimedAction<Card> = {
  ...named("necromancy"),
  ...WHOLE,
  isPossible: hasRoom,
  targets: (table, { figure }) => fallenFriendsOf(table, figure),
  *perform(table, { figure }, card) {
    const body = table.state.figures.find(({ id }) => id === card.id) ?? freshFigure(card, figure.side);
    const face = card.faces[body.flipped ? 1 : 0];
    const isWhole = face?.tags.some((tag) => RESTLESS_DEAD.includes(tag));
    const roll = isWhole
      ? { dice: [], total: 0 }
      : yield* total("1d6", { by: rollerFor(table, figure), for: "necromancy" });
    const rises = startClickOf(table, body) + roll.total < (face?.dial.length ?? 0);
    raised.emit(table, "necromancy", actorSeat(table, figure), {
      figure: figure.id,
      target: card.id,
      dice: roll.dice,
      rises,
    });
    if (!rises) return;
    const risen = bringOn(table, card, figure.side, yield* squareBeside(table, figure, card.name));
    risen.click += roll.total;
    announce(table, "necromancy", [risen]);
  },
};

export const necromancy = ability("necromancy", {
  summary:
    "As its whole activation, it may reset an eliminated friend to its start click, or a Hero to its level, and deal it a d6 of clicks. If that leaves it alive, it is placed next to the necromancer. Zombies and Skeletons come back whole, with no roll.",
  rulings: [
    "A Spawn's eliminated friends are the Spawn that have been slain and are still in the pool. A Hero comes back without what it lost, and is no longer frozen.",
  ],
  hooks: () => offering(RAISE),
});

const SUMMON: AimedAction<Card> = {
  ...named("summon"),
  ...WHOLE,
  isPossible: hasRoom,
  targets(table) {
    const pool = sortedBy(spawnPool(table), (card) => pointsOf(card));
    return pool.filter((card) => pointsOf(card) === pointsOf(pool[0] ?? card));
  },
  *perform(table, { figure }, card) {
    announce(table, "summon", [
      bringOn(table, card, figure.side, yield* squareBeside(table, figure, card.name)),
    ]);
  },
};

export const summon = ability(
  "summon",
  {
    summary:
      "As its whole activation, it may put the cheapest Spawn of the pool next to itself, on that Spawn's start click. The Spawn joins the summoner's side.",
    rulings: [
      "A Spawn that serves a team uses that team's activations, and is not a Hero: it cannot touch chests or leave.",
    ],
    hooks: () => offering(SUMMON),
  },
  "base",
);

const commanded = eventKind<{ figure: string; dice: number[]; gained: boolean }>(
  "command",
  ({ figure, dice, gained }, tell) =>
    say`${tell.rule("command")}${dice.length > 0 ? say` ${{ dice }}` : ""}: ${tell.name(figure)} ${gained ? "gains an extra activation" : "is not heeded"}.`,
);

export const command = ability("command", {
  summary:
    "At the start of its side's turn, roll a d6: on a 6, the side has one extra activation. That may be a second one for a figure that is not vulnerable.",
  rulings: [
    "The house rules speak of a roll and give none, so the number is a setting. At 1, no die is rolled.",
    "It must be inside the dungeon.",
  ],
  settings: { needs: setting.number("Lowest roll that succeeds", 6, { min: 1, max: 6 }) },
  hooks: ({ needs }) => [
    sideBegins.on("anyone", function* (table, { side }, self) {
      if (self.side !== side || !isInside(self)) return;
      const roll =
        needs === 1
          ? { dice: [], hits: 1 }
          : yield* hits("1d6", { from: needs, to: 6 }, { by: rollerFor(table, self), for: "command" });
      table.state.turn.extra += roll.hits;
      commanded.emit(table, "command", actorSeat(table, self), {
        figure: self.id,
        dice: roll.dice,
        gained: roll.hits > 0,
      });
    }),
  ],
});
