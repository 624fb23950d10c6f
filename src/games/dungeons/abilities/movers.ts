import { hits } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { chooser, figureChoice, sortedBy, wordChoice } from "../base/choices.ts";
import { takeClicks } from "../base/damage.ts";
import { moveOfSquares } from "../base/move.ts";
import { Ground } from "../layout/dungeon.ts";
import { type Action, type Actor, Footing, type PlainAction } from "../model/action.ts";
import { eventKind } from "../model/events.ts";
import { clicksLeft, isInside, isNoted, nameOf, note } from "../model/figures.ts";
import { actorSeat, keeperOf, rollerFor } from "../model/keepers.ts";
import { areAdjacent, boardOf, isEngaged, isHindering, tileOf } from "../model/map.ts";
import {
  actionCost,
  actions,
  actsFree,
  attacksAgain,
  beingApproached,
  breakAwayRoll,
  carriesOn,
  closesIn,
  disarmBonus,
  footing,
  forbids,
  goesFirst,
  goesUnnoticed,
  shuns,
  speedPoints,
  terrifies,
  untargetable,
} from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { ability, named, offering } from "./ability.ts";

const EXTRA_SQUARES = 4;
/** Only a 1 fails. */
const SLIPPERY = 2;
const DEFT = 2;

export const declared = eventKind<{ figure: string }>(
  "declared",
  ({ rule, figure }, tell) => say`${tell.name(figure)} uses ${tell.rule(rule)}.`,
);

function has({ activation }: Actor, key: string): boolean {
  return activation.done.includes(key);
}

function isAttack(action: Action, kind: "close" | "range"): boolean {
  return action.strike?.kind === kind && !action.strike.isNoAttack;
}

const CHARGE_ON = moveOfSquares(
  {
    ...named("charge"),
    name: `Charge ${EXTRA_SQUARES} more squares`,
    isPossible: (_table, actor) => !actor.activation.hasMetEnemy && !has(actor, "charge"),
  },
  EXTRA_SQUARES,
);

export const charge = ability("charge", {
  summary:
    "Its close attack costs no speed points and may come in the middle of its move; it may move on afterwards if no enemy is then adjacent. It may also go 4 more squares, provided that no enemy is adjacent to it at any point but its last square.",
  rulings: [
    "The 4 squares are taken in one go, whatever their terrain. Once it has taken them and met an enemy, it moves no further.",
  ],
  hooks: () => [
    ...offering(CHARGE_ON),
    actionCost.replace("figure", (_table, { action }) => (isAttack(action, "close") ? 0 : undefined)),
    carriesOn.give(
      "figure",
      (table, { figure, strike }) =>
        (strike.kind === "close" && !strike.isNoAttack && !isEngaged(table, figure)) || undefined,
    ),
    forbids.give("always", (_table, actor) =>
      actor.action.kind === "move" && actor.activation.hasMetEnemy && has(actor, "charge")
        ? "Its charge has ended."
        : undefined,
    ),
  ],
});

const QUICKEN: PlainAction = {
  ...named("quickness"),
  kind: "other",
  cost: 0,
  aim: "none",
  timing: "first",
  isFree: true,
  isPossible: ({ state }, { figure }) => !state.turn.activated.includes(figure.id),
  perform(table, { figure }) {
    table.state.turn.barred.push(figure.id);
    declared.emit(table, "quickness", actorSeat(table, figure), { figure: figure.id });
    return undefined;
  },
};

export const quickness = ability("quickness", {
  summary:
    "Declared before it moves: it has its full speed points without using up an activation, but may only move and open doors this turn.",
  hooks: () => [
    ...offering(QUICKEN),
    actsFree.give("figure", () => true),
    forbids.give("always", (_table, actor) => {
      const { kind, key } = actor.action;
      return has(actor, "quickness") && kind !== "move" && kind !== "end" && key !== "open"
        ? "It may only move and open doors."
        : undefined;
    }),
  ],
});

export const flight = ability("flight", {
  summary:
    "It treats all terrain but walls as clear, though it must end its move where it could stand, and cannot fly through a doorway. It fails to break away only on a 1.",
  rulings: [
    "It can still walk through an open doorway, paying as usual for the square beyond. It flies over chests and crevasses, but not over enemies.",
  ],
  hooks: () => [footing.give("figure", () => Footing.flies), breakAwayRoll.replace("figure", () => SLIPPERY)],
});

export const aquatic = ability("aquatic", {
  summary: "It treats water as clear terrain when it moves.",
  hooks: () => [footing.give("figure", () => Footing.swims)],
});

function hasCover(table: Table, figure: Figure): boolean {
  const { ground } = boardOf(table);
  return (
    tileOf(table, figure.at)?.squares.some(
      (square) => ground[square] === Ground.shadow || isHindering(table, square),
    ) ?? false
  );
}

export const stealth = ability("stealth", {
  summary:
    "A line of fire to it through hindering terrain is blocked. On a tile that has hindering or shadowed squares, it converts only the tokens that it is next to. It adds 2 to its rolls to disarm.",
  rulings: ["Hindering terrain in its own square counts."],
  hooks: () => [
    untargetable.give("target", (_table, { hindered }) =>
      hindered ? "It has Stealth, and the line of fire is hindered." : undefined,
    ),
    goesUnnoticed.give("figure", (table, { figure }) => hasCover(table, figure) || undefined),
    disarmBonus.add("figure", () => DEFT),
  ],
});

export const bound = ability("bound", {
  summary:
    "Its ranged attack costs no speed points. It has 4 more speed points if no enemy is adjacent as its activation starts, and fails to break away only on a 1.",
  rulings: ["The ranged attack does not end its activation, but is still its one attack."],
  hooks: () => [
    actionCost.replace("figure", (_table, { action }) => (isAttack(action, "range") ? 0 : undefined)),
    carriesOn.give(
      "figure",
      (_table, { strike }) => (strike.kind === "range" && !strike.isNoAttack) || undefined,
    ),
    speedPoints.add("figure", (table, { figure }) => (isEngaged(table, figure) ? undefined : 4)),
    breakAwayRoll.replace("figure", () => SLIPPERY),
  ],
});

export const forcedMarch = ability("forced-march", {
  summary: "It has 1 more speed point, and so does a friend that is next to it when activated.",
  rulings: ["Two of them do not add up."],
  hooks: () => [
    speedPoints.add(
      "anyone",
      (table, { figure }, self) =>
        self === figure ||
        (self.side === figure.side && isInside(self) && areAdjacent(table, self.at, figure.at))
          ? 1
          : undefined,
      { unique: true },
    ),
  ],
});

const GO_NIMBLY: PlainAction = {
  ...named("nimble"),
  kind: "other",
  cost: 0,
  aim: "none",
  timing: "first",
  isPossible: (_table, { activation }) => !activation.hasMetEnemy,
  perform(table, { figure, activation }) {
    activation.points = 0;
    declared.emit(table, "nimble", actorSeat(table, figure), { figure: figure.id });
    return undefined;
  },
};

const DART = moveOfSquares(
  { key: "dart", name: "Dart", rule: "nimble", isPossible: (_table, actor) => !has(actor, "dart") },
  EXTRA_SQUARES,
);

function whyNotNimbly(actor: Actor & { action: Action }): string | undefined {
  const { action, activation } = actor;
  if (action === DART || action.kind === "end" || isAttack(action, "close")) return undefined;
  return isAttack(action, "range") && activation.done.length <= 1
    ? undefined
    : "It may shoot, then dart, then strike.";
}

export const nimble = ability("nimble", {
  summary:
    "If no enemy is adjacent as it is activated, it may make a ranged attack, then move up to 4 squares, and then make a close attack. It adds 2 to its rolls to disarm.",
  rulings: [
    "That is its whole activation, and any of the three may be left out. The squares are counted whatever their terrain.",
  ],
  hooks: () => [
    ...offering(GO_NIMBLY),
    actions.give("always", (_table, actor) => (has(actor, "nimble") ? DART : undefined)),
    actionCost.replace("always", (_table, actor) =>
      has(actor, "nimble") && actor.action.strike ? 0 : undefined,
    ),
    forbids.give("always", (_table, actor) => (has(actor, "nimble") ? whyNotNimbly(actor) : undefined)),
    carriesOn.give(
      "always",
      (_table, actor) => (has(actor, "nimble") && actor.strike.kind === "range") || undefined,
    ),
    attacksAgain.give("always", (_table, actor) => has(actor, "nimble") || undefined),
    disarmBonus.add("figure", () => DEFT),
  ],
});

const chooseRammed = chooser("ram");

export const ram = ability("ram", {
  summary: "When it moves next to enemies, it deals one of them 1 click, with no roll.",
  rulings: [
    "It does so once in an activation. The click is not attack damage, so nothing reduces or answers it.",
  ],
  hooks: () => [
    closesIn.on("figure", function* (table, { figure, activation, enemies }) {
      const standing = sortedBy(enemies.filter(isInside), (enemy) => clicksLeft(table, enemy));
      const once = `ram-${table.state.turn.activated.length}`;
      if (standing.length === 0 || isNoted(table, figure, once)) return;
      note(table, figure, once);
      const choices = standing.map((enemy) => figureChoice(table, enemy));
      const enemy = yield* chooseRammed(activation.seat, choices, {
        text: "Choose whom to ram",
        subject: figure.id,
      });
      yield* takeClicks(table, enemy, 1, { rule: "ram", by: figure });
    }),
  ],
});

export const frenzy = ability(
  "frenzy",
  {
    summary:
      "It must be activated before any figure on its side that lacks Frenzy. For a Spawn, that holds only while it is unmarked.",
    hooks: () => [goesFirst.give("figure", () => true)],
  },
  "base",
);

const TERRIFIED_UP_TO = 2;

const braved = eventKind<{ figure: string; terror: string; dice: number[]; dares: boolean }>(
  "terrify",
  ({ figure, terror, dice, dares }, tell) =>
    say`${tell.rule("terrify")}: ${{ dice }} ${tell.name(figure)} ${dares ? "dares to go" : "will not go"} near ${tell.name(terror)}.`,
);

const chooseTerror = chooser("terrify", { interruption: "terrify" });

function usesTerrify(table: Table, figure: Figure, mover: Figure): Procedure<boolean> {
  const choices = [wordChoice("terrify", "Terrify it", true), wordChoice("skip", "Let it come", false)];
  const text = `Does ${nameOf(table, figure)} terrify ${nameOf(table, mover)}?`;
  return chooseTerror(keeperOf(table, figure), choices, { text, subject: figure.id, matters: false });
}

export const terrify = ability(
  "terrify",
  {
    summary:
      "It may make an enemy that tries to move next to it roll a d6: on a 1 or 2, that enemy may not do so this turn. Figures with Terrify are immune.",
    rulings: ["It is used without asking, unless you set the table to ask every time."],
    unconfirmed: "That the refused step costs nothing is our reading.",
    hooks: () => [
      terrifies.give("figure", () => true),
      beingApproached.on("figure", function* (table, { figure, mover }) {
        if (terrifies.first(table, { figure: mover }) || !(yield* usesTerrify(table, figure, mover))) return;
        const roll = yield* hits(
          "1d6",
          { from: 1, to: TERRIFIED_UP_TO },
          { by: rollerFor(table, mover), for: "terrify" },
        );
        if (roll.hits > 0) note(table, mover, `fears-${figure.id}`);
        braved.emit(table, "terrify", actorSeat(table, mover), {
          figure: mover.id,
          terror: figure.id,
          dice: roll.dice,
          dares: roll.hits === 0,
        });
      }),
      shuns.give(
        "enemy",
        (table, { figure, enemy }) => isNoted(table, figure, `fears-${enemy.id}`) || undefined,
      ),
    ],
  },
  "base",
);
