import type { Hex, Link } from "../../../boards/hex/grid.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import type { Seat } from "../../../engine/table.ts";
import { blocksOf, kindOf, labelOf, mightMove, realmOf } from "../model/blocks.ts";
import { hexName, placeName, survey } from "../model/land.ts";
import type { Block, War } from "../model/state.ts";
import { DONE, type Done } from "./done.ts";
import { cross } from "./hexsides.ts";
import type { PathData } from "./move-questions.ts";
import { moves } from "./movement.ts";
import { approachOf, shiftsOf } from "./routes.ts";
import { combatRule } from "./sections.ts";

export const regrouping = combatRule({
  id: "regrouping",
  name: "Regrouping",
  summary:
    "A battle's winner may shift blocks from its hex to friendly or empty hexes next door, and bring blocks in from next door. Hexside limits renew for this. Blocks in other battles stay where they are.",
  rulings: ["Each block may shift once."],
  unconfirmed: "The limits on regrouping are our reading.",
});

export const REGROUPS = { id: "regroups", name: "Regrouping after a battle" };

export interface Shifter {
  block: Block;
  links: readonly Link[];
}

export const regroupBlock = question<War, Shifter | Done, Hex>({
  id: "regroup-block",
  secret: true,
  key: (option) => (option === DONE ? DONE : option.block.id),
  text: (war, hex) => `Regroup around ${placeName(war, hex)}`,
  detail: () => "You won: you may shift blocks out of the hex, or in from next door.",
  show: (war, option) =>
    option === DONE
      ? { label: "End regroup" }
      : { label: labelOf(war, option.block), piece: option.block.id },
  narrows: (option) => option !== DONE,
  interruption: { id: REGROUPS.id, unasked: () => DONE, couldHelp: () => true },
});

export const regroupTo = question<War, { link: Link; to: string }, Block>({
  id: "regroup-to",
  secret: true,
  key: ({ to }) => to,
  text: (war, block) => `Choose where ${labelOf(war, block)} regroups`,
  subject: (block) => block.id,
  show(war, { link, to }) {
    const data: PathData = { path: [link.from, link.to] };
    return { label: `Regroup to ${placeName(war, link.to)}`, place: to, kind: "land", data };
  },
  whyNot: () => ({
    "*": "A block regroups by one hex, into or out of the battle's, within the usual limits.",
  }),
});

/** Shifts one block, and says whether the winner wants to go on. */
export function* regroupOne(war: War, hex: Hex, seat: Seat): Procedure<boolean> {
  const { grid } = war.content.board;
  const realm = realmOf(war, seat);
  const around = survey(war, seat);
  const near = blocksOf(war, seat).filter(
    (block) => mightMove(block) && !around.foreign[block.hex] && grid.distance(block.hex, hex) <= 1,
  );
  const shifters = near.flatMap((block) => {
    const links =
      block.hex === hex
        ? shiftsOf(war, block, around)
        : [approachOf(war, block, hex, around, realm) ?? []].flat();
    return links.length > 0 ? { block, links } : [];
  });
  const choice = near.length === 0 ? DONE : yield* regroupBlock.ask(seat, [...shifters, DONE], hex);
  if (choice === DONE) return false;

  const { block, links } = choice;
  const { link, to } = yield* regroupTo.ask(
    seat,
    links.map((link) => ({ link, to: hexName(war, link.to) })),
    block,
  );
  cross(war, realm, kindOf(war, block), link.side);
  block.hex = link.to;
  block.moved = true;
  moves.emit(war, regrouping.id, seat, {
    from: hexName(war, link.from),
    to,
    how: "regroup",
    secret: { block: labelOf(war, block) },
  });
  return true;
}
