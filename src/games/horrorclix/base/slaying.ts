import { type Square, squareName } from "../../../boards/square/squares.ts";
import { must } from "../../../engine/errors.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { rescues } from "../../clix/monsters/card.ts";
import { eventKind } from "../model/events.ts";
import { isEmpty, victimName } from "../model/map.ts";
import { cardOf, isAlive, isMinion } from "../model/monsters.ts";
import { victimSlain } from "../model/points.ts";
import { type Monster, playerAt, type Table, type Victim } from "../model/state.ts";
import { raiseMinion } from "./minions.ts";
import { type Taking, victimMoment } from "./moments.ts";
import { unconfirmed, victimRule } from "./sections.ts";
import { transformFor } from "./two-sided-cards.ts";
import { reveal } from "./victims.ts";

const victimTaken = eventKind<{ figure: string; victim: string; name: string; deed: Taking["deed"] }>(
  "victim-taken",
  ({ figure, name, deed }, tell) =>
    say`${tell.name(figure)} ${tell.rule("slaying", deed === "rescue" ? "rescues" : "slays")} the ${name}.`,
);

const backedOff = eventKind<{ figure: string; at: Square }>(
  "backed-off",
  ({ figure, at }, tell) =>
    say`The victim stands its ground, and ${tell.name(figure)} backs off to ${squareName(at)}.`,
);

export function backAlong(table: Table, figure: Monster, path: readonly Square[]): void {
  figure.at = must(
    path.findLast((square) => isEmpty(table, square)),
    "space to back into",
  );
}

/** The monster has come along `path` to the victim's space. */
export function* takeVictim(
  table: Table,
  figure: Monster,
  victim: Victim,
  path: readonly Square[],
): Procedure {
  yield* reveal(table, victim, figure.side);
  const deed = rescues(cardOf(table, figure).printed, figure.flipped) ? "rescue" : "slaying";
  const taking: Taking = { figure, victim, deed };
  yield* victimMoment.offer(table, taking);
  if (!taking.stopped && isAlive(figure)) return yield* claim(table, taking);
  if (figure.at !== victim.at) return;
  backAlong(table, figure, path);
  backedOff.emit(table, "slaying", figure.side, { figure: figure.id, at: figure.at });
}

function* claim(table: Table, taking: Taking): Procedure {
  const { state } = table;
  const { figure, victim, deed } = taking;
  const kind = must(victim.kind, "archetype");
  state.victims = state.victims.filter((other) => other !== victim);
  victimTaken.emit(table, "slaying", figure.side, {
    figure: figure.id,
    victim: victim.id,
    name: victimName(table, victim),
    deed,
  });
  if (deed === "slaying") yield* victimSlain.run(table, { figure });
  if (yield* raiseMinion(table, taking)) {
    playerAt(table, figure.side).trophies.push(kind);
  } else if (isMinion(figure)) {
    playerAt(table, figure.owner).trophies.push(kind);
  } else {
    figure.victims.push(kind);
    transformFor(table, figure, "victim");
  }
}

export const slaying = victimRule({
  id: "slaying",
  name: "Slaying and rescuing",
  summary:
    "A monster that ends a move on a victim slays it, with no roll, unless a plot twist stops it. The token goes on the monster's card, and a monster with a victim token is blooded; hurting or killing other monsters never bloods it. A Guardian rescues instead, in just the same way and with the same rewards, but a card that stops one deed does not stop the other. If the victim survives and stays in the space, the monster goes back along its path to the last space where it could have stopped.",
  unconfirmed: unconfirmed({
    recalled: "that Guardians rescue, that a rescue bloods and transforms, and that killing does not blood",
    ours: "backing off",
  }),
});
