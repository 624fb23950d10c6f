import { isWater } from "../../../src/games/wizard-kings/content/terrain.ts";
import {
  armyOf,
  blocksIn,
  blocksOf,
  kindOf,
  leftInPool,
} from "../../../src/games/wizard-kings/model/blocks.ts";
import { hexName, survey, terrainAt } from "../../../src/games/wizard-kings/model/land.ts";
import type { War } from "../../../src/games/wizard-kings/model/state.ts";

/** What must hold at every moment of every game. */
export function problemsIn(war: War): string[] {
  const { state, content } = war;
  const problems: string[] = [];
  for (const block of state.blocks) {
    const kind = kindOf(war, block);
    const name = `${block.id} of seat ${block.owner} at ${hexName(war, block.hex)}`;
    const isShared = blocksIn(war, block.hex).some(({ owner }) => owner !== block.owner);
    const isFought = [state.battle, ...state.contests].some((contest) => contest?.hex === block.hex);
    if (block.steps < 1 || block.steps > kind.steps) problems.push(`${name} has ${block.steps} steps`);
    if (isWater(terrainAt(war, block.hex)) && kind.type !== "aquatic") problems.push(`${name} is at sea`);
    if (isShared && !isFought && !state.outcome) problems.push(`${name} shares its hex in peace`);
    if (block.fight && block.hex !== state.battle?.hex) problems.push(`${name} fights outside the battle`);
    if (kind.isFort && kind.role !== "haven" && !content.board.cityAt[block.hex])
      problems.push(`${name} is in no city`);
  }
  for (const seat of content.seats) {
    const ids = blocksOf(war, seat).map(({ id }) => id);
    if (new Set(ids).size < ids.length) problems.push(`seat ${seat} has two blocks with one id`);
    if (state.realms[seat].out && ids.length > 0 && !state.outcome)
      problems.push(`seat ${seat} is out, but has blocks`);
    for (const kind of armyOf(war, seat).kinds) {
      if (leftInPool(war, seat, kind) < 0) problems.push(`seat ${seat} has overdrawn its pool of ${kind.id}`);
    }
    for (const [hex, count] of survey(war, seat).stacked.entries()) {
      if (count > content.chart[terrainAt(war, hex)].stack)
        problems.push(`${hexName(war, hex)} is overstacked`);
    }
  }
  if (war.rules.isOn("one-fort-per-hex")) {
    const forts = state.blocks.filter((block) => kindOf(war, block).isFort).map(({ hex }) => hex);
    if (new Set(forts).size < forts.length) problems.push("a hex has two forts");
  }
  if (state.gold.some((gold) => !(gold >= 0))) problems.push("a hex has less than no gold");
  return problems;
}
