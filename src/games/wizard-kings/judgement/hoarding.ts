import type { Hex } from "../../../boards/hex/grid.ts";
import type { Seat } from "../../../engine/table.ts";
import { ownBlocksIn, purchasesAt, type Site } from "../base/purchases.ts";
import { kindOf } from "../model/blocks.ts";
import { citiesOf } from "../model/land.ts";
import type { War } from "../model/state.ts";

/** Whether gold here could buy anything that fights on land, now or once more has been saved. */
export function hasUseForGold(
  war: War,
  { seat, hex, blocks }: Pick<Site, "seat" | "hex" | "blocks">,
): boolean {
  const rich: Site = { seat, hex, blocks, isSetUp: false, funds: () => Number.POSITIVE_INFINITY };
  for (const purchase of purchasesAt(war, rich)) {
    const kind = purchase.deal === "new" ? purchase.kind : kindOf(war, purchase.block);
    if (!kind.isTreasure && kind.type !== "aquatic") return true;
  }
  return false;
}

/** The player's cities that could spend gold. */
export function marketsOf(war: War, seat: Seat): Hex[] {
  return citiesOf(war, seat)
    .map(({ hex }) => hex)
    .filter((hex) => hasUseForGold(war, { seat, hex, blocks: ownBlocksIn(war, seat, hex) }));
}
