import type { Fields } from "../../../engine/plain-data.ts";
import { valueAt } from "../../../formats/reading/data.ts";
import type { SpellData } from "../../../games/wizard-kings/content/spell.ts";
import type { Wording } from "../../forms/contract.ts";
import { listIn } from "../../map-editor/drawings.ts";

const EFFECTS: Record<SpellData["effect"], string> = {
  target: "Fires at one block",
  spread: "Fires at all the enemy",
  strengthen: "Adds Strength",
  repel: "Drives blocks off",
  summon: "Summons a block",
  call: "Calls blocks in",
  sacrifice: "Trades steps for hits",
  bridge: "Bridges a hexside",
};

export const FOOT = { name: "Spears", rating: "C2", move: 2, cost: 2, steps: 4 };
const BOLT = { name: "Bolt", effect: "target", dice: 4, firepower: 2 };

/** For blocks, artifacts and spells, wherever they are written. */
export const BLOCK_WORDING: Wording = {
  blocks: { noun: "block", blank: FOOT },
  artifacts: { noun: "artifact", blank: { name: "Charm", cost: 2 } },
  spells: { noun: "spell", blank: BOLT },
  includes: { label: "Sets of blocks that it also has", noun: "set" },
  army: { when: () => false },
  rating: { help: "Such as B2; A+ for a wizard." },
  cost: { label: "Cost, in GP" },
  pool: { label: "How many there are", none: "The usual" },
  power: { label: "It has a power", blank: BOLT },
  printed: { label: "Known to be as printed" },
  effect: { choices: EFFECTS },
  in: { label: "Only in", none: "Any terrain" },
  only: { label: "Only at", none: "Any block" },
  who: { label: "For", choices: { one: "One block", all: "All your blocks" } },
  over: { label: "Over" },
  "spells.blocks": { label: "How many blocks" },
  "power.blocks": { label: "How many blocks" },
  hits: { label: "Hits for each step" },
  block: {
    suggestions: (army) => listIn<Fields>(army, "blocks").map((block) => String(valueAt(block, ["name"]))),
  },
};
