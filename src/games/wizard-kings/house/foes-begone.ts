import { total } from "../../../engine/dice.ts";
import { counted, say } from "../../../engine/sentence.ts";
import { openEvent } from "../model/events.ts";
import { repelling } from "../model/points.ts";
import { houseRule } from "./section.ts";

const ID = "foes-begone";

const rollsFoesBegone = openEvent<{ dice: number[]; blocks: number }>(
  "rolls-foes-begone",
  ({ dice, blocks, rule }, tell) =>
    say`${tell.rule(rule)} rolls ${{ dice }} on a d3: ${blocks === 0 ? "nobody goes" : `${counted(blocks, "block")} must go`}.`,
);

export const foesBegone = houseRule({
  id: ID,
  name: "Foes Begone",
  summary:
    "The Feudal level 1 spell sends away 1d3−1 enemy blocks, picked by the caster, in place of exactly one.",
  rulings: [
    "A block that cannot retreat stays, because spells do not eliminate.",
    "The caster rolls first and picks afterwards. Forts cannot be picked.",
  ],
  hooks: () => [
    repelling.on("always", function* (war, { player, spell, order }) {
      if (spell.id !== ID) return;
      const roll = yield* total("1d3", { by: player, for: ID });
      order.blocks = roll.total - 1;
      rollsFoesBegone.emit(war, ID, player, { dice: roll.dice, blocks: order.blocks });
    }),
  ],
});
