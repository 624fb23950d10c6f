import type { Link } from "../../../boards/hex/grid.ts";
import { must } from "../../../engine/errors.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { blocksOf, kindOf, labelOf } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { battleOf, enlist, noteEntry, sideOf } from "../model/fighters.ts";
import { hexName, placeName, survey } from "../model/land.ts";
import { blockJoins } from "../model/points.ts";
import type { Battle, Block, Fighter, War } from "../model/state.ts";
import { DONE, type Done } from "./done.ts";
import { reveal } from "./fog.ts";
import { cross, NO_TRAFFIC } from "./hexsides.ts";
import { approachOf } from "./routes.ts";
import { summoning } from "./summoning.ts";

interface Approach {
  block: Block;
  link: Link;
}

type Calling = NonNullable<Battle["calling"]>;

export const callBlock = question<War, Approach | Done, Calling>({
  id: "call-block",
  secret: true,
  key: (option) => (option === DONE ? DONE : option.block.id),
  text: (_, { left }) => `Call up to ${counted(left, "more block")} into the battle`,
  show: (war, option) =>
    option === DONE
      ? { label: "Call no more" }
      : {
          label: `${labelOf(war, option.block)} from ${placeName(war, option.block.hex)}`,
          piece: option.block.id,
          kind: "call",
        },
});

const calls = openEvent<{ from: string; to: string }>(
  "calls",
  ({ seat, from, rule }, tell) =>
    say`${tell.army(seat)} ${tell.rule(rule, "call in")} a block from ${tell.place(from)}.`,
);

/** The blocks that could answer a call. It has hexside limits of its own, apart from the round's retreats. */
export function withinCall(war: War, seat: Seat, crossed: Calling["crossed"] = {}): Approach[] {
  const around = survey(war, seat);
  return blocksOf(war, seat).flatMap((block) => {
    const link = approachOf(war, block, battleOf(war).hex, around, { ...NO_TRAFFIC, crossed });
    return link && !kindOf(war, block).isTreasure ? { block, link } : [];
  });
}

/** One block answers a spell's call, or the caster is content. */
export function* answerCall(war: War, battle: Battle, calling: Calling): Procedure {
  const { seat, crossed } = calling;
  const choice = yield* callBlock.ask(seat, [...withinCall(war, seat, crossed), DONE], calling);
  if (choice === DONE || --calling.left === 0) battle.calling = null;
  if (choice === DONE) return;
  const { block, link } = choice;
  cross(war, { ...NO_TRAFFIC, crossed }, kindOf(war, block), link.side);
  noteEntry(battle, link.from, seat);
  block.hex = link.to;
  calls.emit(war, summoning.id, seat, { from: hexName(war, link.from), to: hexName(war, link.to) });
  yield* join(war, enlist(block, must(sideOf(battle, seat), "side"), "called"), calling.timing);
}

/** `timing` is the letter that the round has reached. */
export function* join(war: War, block: Fighter, timing: number): Procedure {
  block.fight.acted = kindOf(war, block).timing < timing;
  yield* blockJoins.run(war, { block });
  // Everyone knows what a spell summons from the pool, so there is nothing to hide.
  if (!block.fight.reserve || block.fight.origin === "summoned") reveal(war, [block]);
}
