import { type Judge, judge } from "../../../engine/judgement.ts";
import type { Seat } from "../../../engine/table.ts";
import { DONE } from "../base/done.ts";
import { type Purchase, purchasesAt, type Site } from "../base/purchases.ts";
import { isGuarded } from "../base/set-up.ts";
import { buildWhat, buildWhere, deployWhat, deployWhere, type SiteOption } from "../base/spending.ts";
import type { Artifact, Kind } from "../content/army.ts";
import type { Spell } from "../content/spell.ts";
import { armyOf, blocksOf, kindOf } from "../model/blocks.ts";
import type { Block, War } from "../model/state.ts";
import { hasUseForGold } from "./hoarding.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { stepWorth } from "./worth.ts";

/** Room in a hex and on a hexside is scarce, so a step's worth counts for more than its price. */
const PRICE_WEIGHT = 0.55;
const TURNS_TO_HAUL = 2;

function appeal(war: War, outlook: Outlook, { hex, seat }: Site, kind: Kind): number {
  if (kind.type === "aquatic") return 0;
  const appeal = stepWorth(kind) / kind.cost ** PRICE_WEIGHT;
  if (kind.isFort) return appeal * (outlook.threat(hex) > (outlook.own[hex] as number) ? 1.1 : 0.5);
  if (kind.role !== "wizard") return appeal * (kind.move < 2 ? 0.8 : 1);
  const wizards = blocksOf(war, seat).filter((block) => kindOf(war, block).role === "wizard").length;
  return (
    appeal * (kind.rating === "A+" && wizards <= 1 && armyOf(war, seat).spells.some(isEveryday) ? 1.1 : 0.4)
  );
}

/** A spell that a wizard can afford, and find a use for, in most battles. */
function isEveryday(spell: Spell): boolean {
  return (
    spell.level <= 2 && !spell.in && spell.effect !== "bridge" && !(spell.effect === "target" && spell.only)
  );
}

/** Gold that a full city cannot spend is packed up for one that can. */
function isWorthHauling(war: War, outlook: Outlook, site: Site, kind: Kind): boolean {
  if (site.isSetUp || hasUseForGold(war, site)) return false;
  return outlook.haul(site.hex) <= kind.move * TURNS_TO_HAUL;
}

/** An artifact takes no room in a hex, so it is worth a little more than the steps that its price would buy. */
function rateArtifact(war: War, bearer: Block, { firepower, strength, move, cost }: Artifact): number {
  const kind = kindOf(war, bearer);
  if (kind.firepower === 0) return -1;
  const worth =
    firepower * bearer.steps + strength * kind.firepower + move * bearer.steps * (kind.move < 2 ? 1 : 0.5);
  return 10 + (1.25 * worth) / cost ** PRICE_WEIGHT;
}

function ratePurchase(war: War, outlook: Outlook, site: Site, purchase: Purchase): number {
  if (purchase.deal === "cash")
    return war.content.board.cityAt[site.hex] && hasUseForGold(war, site) ? 100 + purchase.steps : -1;
  if (purchase.deal === "equip") return rateArtifact(war, purchase.block, purchase.artifact);
  const kind = purchase.deal === "new" ? purchase.kind : kindOf(war, purchase.block);
  if (kind.isTreasure) return isWorthHauling(war, outlook, site, kind) ? 1 + purchase.cost / 100 : -1;
  const rating = appeal(war, outlook, site, kind);
  if (rating === 0) return -1;
  // A city's first block is its garrison, which will seldom fight: a cheap one will do.
  if (site.isSetUp && !isGuarded(war, site))
    return 100 + rating - kind.cost * 2 - Math.abs(purchase.steps - 2);
  const nearFront = site.isSetUp
    ? -outlook.march(site.hex) / 4 - site.blocks.length / 5 + (outlook.prize[site.hex] as number) / 20
    : 0;
  // Filling out a block comes before raising a sliver of another.
  const size = purchase.deal === "add" ? 1.25 : 0.6 + (0.4 * purchase.steps) / kind.steps;
  return 10 + rating * size + purchase.steps / 100 + nearFront;
}

function rateSites(war: War, _: null, seat: Seat): (option: SiteOption) => number {
  const outlook = outlookOf(war, seat);
  return (option) =>
    option === DONE
      ? 0
      : Math.max(
          ...[...purchasesAt(war, option.site)].map((purchase) =>
            ratePurchase(war, outlook, option.site, purchase),
          ),
        );
}

function ratePurchases(war: War, site: Site, seat: Seat): (purchase: Purchase) => number {
  const outlook = outlookOf(war, seat);
  return (purchase) => ratePurchase(war, outlook, site, purchase);
}

export const BUYING_JUDGES: readonly Judge[] = [
  judge(deployWhere, rateSites),
  judge(buildWhere, rateSites),
  judge(deployWhat, ratePurchases),
  judge(buildWhat, ratePurchases),
];
