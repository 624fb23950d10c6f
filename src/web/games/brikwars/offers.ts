/** What picking each unit on the board would do. */

import type { OptionView, PromptView } from "../../../engine/play/prompt-view.ts";
import type { ChargeData } from "../../../games/brikwars/base/charge-runs.ts";
import type { Forecast } from "../../../games/brikwars/base/forecast.ts";
import type { RangeData } from "../../../games/brikwars/base/orders.ts";
import type { Scene, Unit } from "../../../games/brikwars/model/state.ts";
import { groupOf } from "../../../games/brikwars/model/units.ts";
import type { Decision } from "../../table/contract.ts";
import { findUnit } from "./scene.ts";

export interface Offer {
  /** How many picks of the draft are kept, and the keys that follow them. */
  depth: number;
  keys: string[];
  /** The order that it belongs to, if it is an attack. */
  order?: OptionView;
  forecast?: Forecast | null;
  charge?: ChargeData;
  /** The labels of the other ways to attack the same unit. */
  others: string[];
  /** For a group of one's own: the prompt that picking it leads to. */
  next?: PromptView;
}

/** A plain click on an enemy makes one of these attacks. The rest, such as throwing a sword, have to be asked for. */
export function isUsual({ key, kind, data }: OptionView): boolean {
  return (
    ["strike", "shoot", "charge"].includes(key) || (kind === "attack" && (data as RangeData).blast !== null)
  );
}

export function rootOf({ trail, prompt }: Decision): PromptView {
  return trail[0]?.prompt ?? prompt;
}

function attackOffer(
  depth: number,
  keys: string[],
  order: OptionView | undefined,
  { kind, data }: OptionView,
): Offer {
  const charge = kind === "charge" ? (data as ChargeData) : undefined;
  const forecast = kind === "target" ? (data as Forecast | undefined) : charge?.forecast;
  return { depth, keys, order, charge, forecast, others: [] };
}

function promiseOf({ forecast, charge }: Offer): number {
  const arrives = charge?.sprint ? (7 - charge.sprint) / 6 : 1;
  return forecast ? arrives * forecast.blows * forecast.toHit * (forecast.toWound ?? 0) : 0;
}

export function offersOf(scene: Scene, decision: Decision | null): Map<string, Offer> {
  const offers = new Map<string, Offer>();
  if (!decision) return offers;
  const { prompt, trail } = decision;
  for (const { kind, key, piece, next } of rootOf(decision).options) {
    const head = kind === "group" ? findUnit(scene, piece) : undefined;
    for (const { id } of head ? groupOf(scene, head) : [])
      offers.set(id, { depth: 0, keys: [key], others: [], next });
  }
  for (const option of prompt.options) {
    if (option.piece !== undefined && option.kind !== "group") {
      offers.set(option.piece, attackOffer(trail.length, [option.key], trail.at(-1)?.option, option));
    }
    if (prompt.id !== "order" || !isUsual(option)) continue;
    for (const target of option.next?.options ?? []) {
      const offer = attackOffer(trail.length, [option.key, target.key], option, target);
      const rival = offers.get(target.key);
      const [best, other] = rival && promiseOf(rival) >= promiseOf(offer) ? [rival, offer] : [offer, rival];
      if (other?.order) best.others.push(other.order.label, ...other.others);
      offers.set(target.key, best);
    }
  }
  return offers;
}

/** Those who have been picked to take an order. */
export function pickedGroup(scene: Scene, decision: Decision | null): Unit[] {
  const first = decision?.trail[0]?.option;
  const unit = findUnit(scene, first?.kind === "group" ? first.piece : decision?.prompt.subject);
  return !unit ? [] : first?.kind === "group" ? groupOf(scene, unit) : [unit];
}
