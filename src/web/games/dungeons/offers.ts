/** What a click on each piece or place would do, looking one prompt ahead. */
import type { Square } from "../../../boards/square/squares.ts";
import type { OptionView } from "../../../engine/prompt-view.ts";
import type { Prospect } from "../../../games/dungeons/model/action.ts";
import type { Decision } from "../../table/contract.ts";

export interface Offer {
  option: OptionView;
  /** The action that it belongs to, if it is one's target. */
  action?: OptionView;
  pick(): void;
}

export interface ActionData {
  cost: number;
  points: number;
  speed: number;
}

export interface WayData {
  path: Square[];
  cost: number;
  unit: "points" | "squares";
}

/** By piece id or place name. */
export type Offers = Map<string, Offer[]>;

export function offersOf(decision: Decision | null): Offers {
  const offers: Offers = new Map();
  if (!decision) return offers;
  const { prompt, trail } = decision;
  function add(offer: Offer): void {
    const spot = offer.option.piece ?? offer.option.place;
    if (spot !== undefined) offers.set(spot, [...(offers.get(spot) ?? []), offer]);
  }
  const chosen = trail.at(-1)?.prompt.id === "action" ? trail.at(-1)?.option : undefined;
  for (const option of prompt.options)
    add({ option, action: chosen, pick: () => decision.choose(option.key) });

  const actions = prompt.id === "action" ? prompt.options : [];
  // One way of moving at a time is enough to look at, and whole activations are picked by their buttons.
  const moves = actions.filter(({ next }) => next?.id === "square");
  const move = moves.find(({ key }) => key === "move") ?? moves[0];
  for (const action of actions.filter(
    (each) => each === move || (each.next?.id === "target" && each.key !== "magic-levitation"),
  )) {
    for (const option of action.next?.options ?? [])
      add({ option, action, pick: () => decision.choose(action.key, option.key) });
  }
  const [first] = trail;
  for (const option of first?.prompt.id === "activate" ? first.prompt.options : []) {
    if (option.key !== first?.option.key) add({ option, pick: () => decision.chooseFrom(0, option.key) });
  }
  return offers;
}

export function actionDataOf(action: OptionView | undefined): ActionData | undefined {
  return action?.data as ActionData | undefined;
}

/** The speed points of whoever is acting, even before its first action has been taken. */
export function purseOf(decision: Decision | null): ActionData | undefined {
  const prompt = [decision?.prompt, ...(decision?.trail ?? []).map((step) => step.prompt)].find(
    (each) => each?.id === "action",
  );
  return actionDataOf(prompt?.options[0]);
}

export function wayOf({ option }: Offer): WayData | undefined {
  return option.kind === "way" ? (option.data as WayData) : undefined;
}

export function prospectOf({ option }: Offer): Prospect | undefined {
  const data = option.data as Partial<Prospect> | null | undefined;
  return data?.needs === undefined ? undefined : (data as Prospect);
}
