import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { listed, say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { armyOf } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { hexName, placeName } from "../model/land.ts";
import { type Contest, SIDES, type Side, type War } from "../model/state.ts";
import { combatRule } from "./sections.ts";

export const thirdArmies = combatRule({
  id: "third-armies",
  name: "Third armies",
  summary:
    "A third or later army to enter a battle joins the attack or the defence, and fires with that side. The side's first player decides its ties. If the side wins, the first to have arrived keeps the hex and the others must retreat.",
  rulings: [
    "The side is picked on entering the hex.",
    "Within a letter, allies act in their order of arrival. Spells that help friends can help allies.",
  ],
  unconfirmed: "Who decides ties, and who keeps the hex, are our reading.",
});

export const joinSide = question<War, Side, Contest>({
  id: "join-side",
  key: (side) => side,
  text: (war, { hex }) => `Choose your side in the battle for ${placeName(war, hex)}`,
  show(war, side, { parties }) {
    const allies = parties.filter((party) => party.side === side).map(({ seat }) => armyOf(war, seat).name);
    const verb = side === "attack" ? "Attack" : "Defend";
    return { label: allies.length > 0 ? `${verb} with ${listed(allies)}` : verb, rule: thirdArmies.id };
  },
});

const joinsSide = openEvent<{ hex: string; side: Side }>(
  "joins-side",
  ({ seat, hex, side, rule }, tell) =>
    say`${tell.army(seat)} ${tell.rule(rule, `join the ${side}`)} at ${tell.place(hex)}.`,
);

export function* pickSide(war: War, seat: Seat, contest: Contest): Procedure {
  const side = yield* joinSide.ask(seat, SIDES, contest);
  contest.parties.push({ seat, side });
  joinsSide.emit(war, thirdArmies.id, seat, { hex: hexName(war, contest.hex), side });
}
