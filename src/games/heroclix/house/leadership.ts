import { hits } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { memory } from "../../../engine/table.ts";
import { figureQuestion } from "../base/picking.ts";
import { eventKind } from "../model/events.ts";
import { nameOf } from "../model/figures.ts";
import { adjacentFriends } from "../model/map.ts";
import { actionTotal, turnBegins } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { isCheaper, isCheaperOrKin } from "./keywords.ts";
import { edition, houseAbility } from "./section.ts";

const id = "leadership";

/** The actions that the 2014 edition's rolls have added to one turn. */
const rallied = memory<{ turn: number; actions: number }>(id);

function actionsRallied({ state }: Table): number {
  const earned = rallied.read(state);
  return earned?.turn === state.turn ? earned.actions : 0;
}

export const chooseFollower = figureQuestion({
  id,
  text: (table, { figure }) => `Choose who loses an action token to ${nameOf(table, figure)}'s Leadership`,
});

const led = eventKind<{ figure: string; dice: number[]; succeeded: boolean; addsAction: boolean }>(
  "leadership",
  ({ figure, dice, succeeded, addsAction }, tell) => {
    const result = succeeded
      ? `rallies the team${addsAction ? ", for one more action" : ""}`
      : "goes unheeded";
    return say`${tell.rule(id)} ${{ dice }}: ${tell.name(figure)} ${result}.`;
  },
);

const relieved = eventKind<{ figure: string }>(
  "token-removed",
  ({ figure }, tell) => say`${tell.name(figure)} loses an action token.`,
);

function* lead(table: Table, leader: Figure, olderEdition: boolean): Procedure {
  const follows = olderEdition ? isCheaper : isCheaperOrKin;
  const weary = adjacentFriends(table, leader).filter(
    (friend) => friend.tokens > 0 && follows(table, friend, leader),
  );
  if (weary.length === 0 && !olderEdition) return;
  const roll = yield* hits("1d6", { from: 5, to: 6 }, { by: leader.side, for: id });
  const succeeded = roll.hits > 0;
  led.emit(table, id, leader.side, {
    figure: leader.id,
    dice: roll.dice,
    succeeded,
    addsAction: olderEdition,
  });
  if (!succeeded) return;
  if (olderEdition)
    rallied.write(table.state, { turn: table.state.turn, actions: actionsRallied(table) + 1 });
  if (weary.length === 0) return;
  const friend = yield* chooseFollower.ask(leader.side, weary, { figure: leader });
  friend.tokens--;
  relieved.emit(table, id, leader.side, { figure: friend.id });
}

export const leadership = houseAbility({
  id,
  name: "Leadership",
  summary:
    "Your action total is 1 higher while any of your figures has Leadership, however many do. At the start of your turn each leader rolls d6: on 5 or 6, remove an action token from an adjacent friend that costs fewer points or shares a keyword with it.",
  rulings: [
    "The roll is optional but can only help, so it is made whenever some friend could lose a token.",
    "The 2014 edition has no standing bonus. Instead each leader's 5 or 6 adds one action to that turn, and only a cheaper friend can lose a token.",
  ],
  settings: { edition },
  hooks: (settings) => [
    settings.edition === "2014"
      ? actionTotal.add("always", actionsRallied)
      : actionTotal.add("anyone", (_table, { seat }, leader) => (leader.side === seat ? 1 : undefined), {
          unique: true,
        }),
    turnBegins.on("anyone", function* (table, { seat }, leader) {
      if (leader.side === seat) yield* lead(table, leader, settings.edition === "2014");
    }),
  ],
});
