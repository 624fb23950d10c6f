/** What a click on each piece or place would do, looking one prompt ahead. */
import type { Square } from "../../../boards/square/squares.ts";
import type { OptionView } from "../../../engine/play/prompt-view.ts";
import type { Purse } from "../../../games/dungeons/base/offers.ts";
import type { Prospect } from "../../../games/dungeons/model/action.ts";
import type { Decision } from "../../table/contract.ts";

export interface Offer {
  option: OptionView;
  /** The action that it belongs to, if it is one's target. */
  action?: OptionView;
  /** The answers that it gives, after the first `depth` picks of the draft. */
  keys: string[];
  depth: number;
  pick(): void;
}

interface ActionData extends Purse {
  cost: number;
}

interface WayData extends Partial<Purse> {
  path: Square[];
  cost: number;
  unit: "points" | "squares";
}

/** By piece id or place name. */
export type Offers = Map<string, Offer[]>;

export function isDoorId(id: string | undefined): boolean {
  return id?.includes("|") ?? false;
}

/** It has a button, so that a click on the door can simply open it. */
export function isBreakingDoor(action: OptionView, target: OptionView): boolean {
  return action.key === "close" && isDoorId(target.piece);
}

export function offersOf(decision: Decision | null): Offers {
  const offers: Offers = new Map();
  if (!decision) return offers;
  const { prompt, trail } = decision;
  function add(option: OptionView, action: OptionView | undefined, depth: number, ...lead: string[]): void {
    const keys = [...lead, option.key];
    const offer = { option, action, keys, depth, pick: () => decision?.chooseFrom(depth, ...keys) };
    const spot = option.piece ?? option.place;
    if (spot !== undefined) offers.set(spot, [...(offers.get(spot) ?? []), offer]);
  }
  const chosen = trail.at(-1)?.prompt.id === "action" ? trail.at(-1)?.option : undefined;
  for (const option of prompt.options) add(option, chosen, trail.length);

  const actions = prompt.id === "action" ? prompt.options : [];
  // One way of moving at a time is enough to look at, and whole activations are picked by their buttons.
  const moves = actions.filter(({ next }) => next?.id === "square");
  const move = moves.find(({ key }) => key === "move") ?? moves[0];
  for (const action of actions.filter(
    (each) => each === move || (each.next?.id === "target" && each.key !== "magic-levitation"),
  )) {
    for (const option of action.next?.options ?? [])
      if (!isBreakingDoor(action, option)) add(option, action, trail.length, action.key);
  }
  const [first] = trail;
  for (const option of first?.prompt.id === "activate" ? first.prompt.options : []) {
    if (option.key !== first?.option.key) add(option, undefined, 0);
  }
  return offers;
}

export function actionDataOf(action: OptionView | undefined): ActionData | undefined {
  return action?.data as ActionData | undefined;
}

/** The speed points of whoever is acting, even before its first action has been taken. */
export function purseOf(decision: Decision | null): Purse | undefined {
  const prompt = [decision?.prompt, ...(decision?.trail ?? []).map((step) => step.prompt)].find(
    (each) => each?.id === "action" || each?.id === "square",
  );
  return prompt?.options[0]?.data as Purse | undefined;
}

export function wayOf({ option }: Offer): WayData | undefined {
  return option.kind === "way" ? (option.data as WayData) : undefined;
}

export function prospectOf({ option }: Pick<Offer, "option">): Prospect | undefined {
  const data = option.data as Partial<Prospect> | null | undefined;
  return data?.needs === undefined ? undefined : (data as Prospect);
}
