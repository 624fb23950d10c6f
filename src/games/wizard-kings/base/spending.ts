import type { Procedure, QuestionSpec } from "../../../engine/procedure.ts";
import { question, together } from "../../../engine/question.ts";
import { counted, listed, say } from "../../../engine/sentence.ts";
import type { GameEvent, Seat } from "../../../engine/table.ts";
import { armyOf, blocksOf, realmOf, seatsInPlay } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { addGold, hexName, holderOf, placeName } from "../model/land.ts";
import type { War } from "../model/state.ts";
import { DONE, type Done } from "./done.ts";
import { type Purchase, purchaseLabel, purchasesAt, type Site, whyNotRaise } from "./purchases.ts";

/** What the build screen shows of a purchase. */
export interface PurchaseData {
  cost: number;
  steps?: number;
  /** The kind of a new block, or an artifact. */
  item?: string;
}

export type SiteOption = { site: Site; at: string } | Done;

const whereSpec: Omit<QuestionSpec<War, SiteOption, null>, "id" | "text"> = {
  secret: true,
  key: (option) => (option === DONE ? DONE : option.at),
  show: (war, option) =>
    option === DONE
      ? { label: war.state.phase === "set-up" ? "Finish deploying" : "Finish building" }
      : { label: placeName(war, option.site.hex), place: option.at, kind: "site" },
  narrows: (option) => option !== DONE,
};

const whatSpec: Omit<QuestionSpec<War, Purchase, Site>, "id"> = {
  secret: true,
  key(purchase) {
    if (purchase.deal === "new") return `new-${purchase.kind.id}-${purchase.steps}`;
    if (purchase.deal === "equip") return `${purchase.artifact.id}-for-${purchase.block.id}`;
    return `${purchase.deal}-${purchase.steps}-${purchase.block.id}`;
  },
  text: (war, { hex }) => `Choose what to buy at ${placeName(war, hex)}`,
  show(war, purchase) {
    const { deal, cost } = purchase;
    const shown = { label: purchaseLabel(war, purchase), kind: deal };
    const data: PurchaseData =
      deal === "equip"
        ? { cost, item: purchase.artifact.id }
        : { cost, steps: purchase.steps, ...(deal === "new" && { item: purchase.kind.id }) };
    return deal === "new" ? { ...shown, data } : { ...shown, data, piece: purchase.block.id };
  },
  whyNot: (war, site) =>
    Object.fromEntries(
      armyOf(war, site.seat).kinds.flatMap((kind) => {
        const reason =
          whyNotRaise(war, site, kind) ??
          (kind.cost > site.funds(kind) ? "There is not enough gold." : undefined);
        return reason ? [[kind.id, reason]] : [];
      }),
    ),
};

export const deployWhere = question<War, SiteOption>({
  ...whereSpec,
  id: "deploy-where",
  setUp: true,
  text: (war, _, seat) => (realmOf(war, seat).purse > 0 ? "Buy your army" : "Your army is ready"),
  detail(war, _, seat) {
    const { purse } = realmOf(war, seat);
    const empty = war.content.board.cities.filter(
      ({ home, hex }) => home === seat && holderOf(war, hex) === null,
    );
    if (empty.length > 3) return `${purse} GP left, and ${empty.length} cities still need a block.`;
    if (empty.length > 0) return `${purse} GP left. Put a block in ${listed(empty.map(({ name }) => name))}.`;
    return purse > 0 ? `${purse} GP left, and what you do not spend is lost.` : "Finish, or undo a purchase.";
  },
  whyNot: () => ({ "*": "Blocks start in your own cities, as far as your gold goes." }),
});

export const deployWhat = question<War, Purchase, Site>({ ...whatSpec, id: "deploy-what", setUp: true });

export const buildWhere = question<War, SiteOption>({
  ...whereSpec,
  id: "build-where",
  text: () => "Build in your cities",
  detail: () => "Gold is spent where it lies. What you leave is saved there.",
  whyNot: () => ({ "*": "You have nothing to spend here." }),
});

export const buildWhat = question<War, Purchase, Site>({ ...whatSpec, id: "build-what" });

/** The sites at which there is anything to buy. */
export function openSites(war: War, sites: readonly Site[]): SiteOption[] {
  return sites
    .filter((site) => !purchasesAt(war, site).next().done)
    .map((site) => ({ site, at: hexName(war, site.hex) }));
}

const finishes = openEvent<{ blocks: number; deploying: boolean }>(
  "finishes-building",
  ({ seat, blocks, deploying }, tell) => {
    if (deploying) return say`${tell.army(seat)} take the field with ${counted(blocks, "block")}.`;
    return say`${tell.army(seat)} finish building, and have ${counted(blocks, "block")}.`;
  },
);

/** Every player changes their own blocks, realm and gold at once and unseen. Then it all takes effect. */
export function* allInSecret(war: War, rule: string, plan: (own: War, seat: Seat) => Procedure): Procedure {
  const { state } = war;
  const plans = yield* together(seatsInPlay(war), function* (own: War, seat: Seat) {
    const events: GameEvent[] = [];
    const before = [...own.state.gold];
    yield* plan({ ...own, emit: (event) => events.push(event) }, seat);
    const gains = own.state.gold.map((gold, hex) => gold - (before[hex] as number));
    return { blocks: blocksOf(own, seat), realm: realmOf(own, seat), gains, events };
  });
  state.blocks = plans.flatMap(({ plan }) => plan.blocks);
  for (const { seat, plan } of plans) {
    state.realms[seat] = plan.realm;
    for (let hex = 0; hex < plan.gains.length; hex++) addGold(war, hex, plan.gains[hex] as number);
    for (const event of plan.events) war.emit(event);
    finishes.emit(war, rule, seat, { blocks: plan.blocks.length, deploying: state.phase === "set-up" });
  }
}
