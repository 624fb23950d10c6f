/** The altered states: hourglasses, insanity and possession. */
import { hits } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { insanityOn, showsHourglass } from "../../clix/monsters/card.ts";
import { eventKind } from "../model/events.ts";
import { chooserFor, clickOf, isPossessed, monstersOf } from "../model/monsters.ts";
import type { Monster, Table } from "../model/state.ts";
import { carryOut, chooseAction, legalActions, offersOf, pickFreeAction } from "./actions.ts";
import { dealDamage } from "./damage.ts";
import { monsterRule, unconfirmed } from "./sections.ts";

const sanityRolled = eventKind<{ figure: string; dice: number[]; needed: number; insane: boolean }>(
  "insanity",
  ({ figure, dice, needed, insane }, tell) =>
    say`${tell.rule("insanity")}: ${tell.name(figure)} rolls ${{ dice }} needing ${needed}, and ${insane ? "is insane this turn" : "keeps its head"}.`,
);

const possessed = eventKind<{ figure: string }>(
  "possessed",
  ({ figure, seat }, tell) =>
    say`${tell.name(figure)} is ${tell.rule("possession", "possessed")} by ${tell.side(seat)}.`,
);

export function* rollForInsanity(table: Table): Procedure {
  for (const figure of monstersOf(table, table.state.active)) {
    const needed = insanityOn(clickOf(table, figure));
    if (needed === 0) continue;
    const roll = yield* hits("1d6", { from: needed, to: 6 }, { by: figure.side, for: "insanity" });
    figure.insane = roll.hits === 0;
    sanityRolled.emit(table, "insanity", figure.side, {
      figure: figure.id,
      dice: roll.dice,
      needed,
      insane: figure.insane,
    });
  }
}

/** One insane monster has its action; or, once all have, the phase moves on. */
export function* actInsanely(table: Table): Procedure {
  for (const figure of table.state.monsters) {
    const offers = figure.insane ? legalActions(table, figure) : [];
    if (offers.length === 0) continue;
    const offer = yield* chooseAction.ask(chooserFor(table, figure), offers, { figure });
    if (typeof offer !== "string") yield* carryOut(table, figure, offer, offer.type !== "free");
    return;
  }
  table.state.phase = "actions";
}

/** The active player takes control of a monster, and may give it a free action. */
export function* possess(table: Table, figure: Monster): Procedure {
  figure.side = table.state.active;
  possessed.emit(table, "possession", figure.side, { figure: figure.id });
  const offer = yield* pickFreeAction(
    table,
    { figure, grant: "It is possessed, and has a free action" },
    offersOf(table, figure),
  );
  if (offer) yield* carryOut(table, figure, offer, false);
}

export function runDownHourglasses(table: Table): void {
  for (const target of monstersOf(table, table.state.active)) {
    if (!isPossessed(target) && !showsHourglass(clickOf(table, target))) continue;
    dealDamage(table, { rule: "hourglass", target, amount: 1, kind: "unpreventable", scoresNothing: true });
  }
}

export const hourglass = monsterRule({
  id: "hourglass",
  name: "Hourglass",
  summary:
    "An hourglass in place of speed makes a monster immovable: it cannot move or be moved, and nobody need break away from it. In place of attack, it is incapable, and has no actions at all. In place of defense, it is intangible: it blocks nothing, stops nobody and cannot be attacked, though other damage reaches it and no move may end on it. Hourglass powers work only while an hourglass shows. In your hourglass phase, each of your monsters that shows an hourglass or is possessed takes 1 unpreventable damage, and then those that rested clear their tokens.",
  unconfirmed: unconfirmed({
    ours: "the order of the phase, that its damage is unpreventable and comes once, and how others move round an intangible monster",
  }),
});

export const insanity = monsterRule({
  id: "insanity",
  name: "Insanity",
  summary:
    "A monster that shows Insanity rolls a d6 as its turn starts, and below the number shown it is insane for that turn. Every other monster opposes it, and it leaves its cabal. Before its player's own actions, the next opponent clockwise picks an action for it, which earns a token as usual but is not one of the player's.",
  rulings: [
    "With two tokens it is still limited to free actions.",
    "An opponent's monster that it kills scores for its own player.",
  ],
  unconfirmed: unconfirmed({ recalled: "that it lasts the turn", ours: "all that an insane monster does" }),
});

export const possession = monsterRule({
  id: "possession",
  name: "Possession",
  summary:
    "A possessed monster belongs to the active player until the turn ends. It is vulnerable, but may act even with two tokens; it leaves its cabal; and its kills score for the active player. It takes 1 damage in the hourglass phase.",
  rulings: [
    "Victims that it takes go on its own card.",
    "Possessing the last opposing monster does not end the game.",
  ],
  unconfirmed: unconfirmed({ ours: "it ends with the turn" }),
});
