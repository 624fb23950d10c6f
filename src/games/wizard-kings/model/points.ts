import type { Hex } from "../../../boards/hex/grid.ts";
import { hookPoints, role } from "../../../engine/points.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Kind } from "../content/army.ts";
import type { Spell } from "../content/spell.ts";
import type { Block, Fighter, Side, War } from "./state.ts";

const { points, value, query, moment } = hookPoints<War, Block>({
  pieces: ({ state }) => state.blocks,
  abilitiesOf: () => [],
});

export { points };

const block = role<Block>("block");
const fighter = role<Fighter>("block");
const player = role<Seat>("player");
const spell = role<Spell>("spell");

export const strength = value("strength", "The dice that a block rolls when it fires", { block: fighter });

export const firepower = value("firepower", "The highest roll that hits when a block fires", {
  block: fighter,
});

export const move = value("move", "How many hexes a block may move", { block });

export const cannotRaise = query(
  "cannot-raise",
  "Why a new block may not be placed or built in a hex",
  { player, kind: role<Kind>("kind of block"), hex: role<Hex>("hex") },
  role<string>("reason"),
);

export const spellEliminates = query(
  "spell-eliminates",
  "The rule, if any, by which a spell may take a block's last step",
  { spell },
  role<string>("rule"),
);

export const sparedReserve = query(
  "spared-reserve",
  "Whether a block that would be a reserve fights at once instead",
  { block: fighter },
  role<true>("yes"),
);

export const afterDeploying = moment("after-deploying", "A player has placed their blocks, still in secret", {
  player,
});

export const battleOpens = moment("battle-opens", "A battle is about to begin, its blocks still hidden", {});

export const blockJoins = moment("block-joins", "A spell has brought a block into the battle", {
  block: fighter,
});

export const repelling = moment("repelling", "A spell is about to make a number of blocks retreat", {
  player,
  spell,
  order: role<{ blocks: number }>("number of blocks"),
});

export const afterRound = moment(
  "after-round",
  "A combat round has ended: for the defence, then for the attack",
  {
    side: role<Side>("side"),
  },
);

export const beforeSpending = moment(
  "before-spending",
  "A player has had their income, and plans in secret",
  { player },
);

export const afterAction = moment("after-action", "Any action is over, and hexes may have changed hands", {});
