import { type Square, squareName } from "../../../boards/square/squares.ts";
import type { OptionView } from "../../../engine/play/prompt-view.ts";
import type { StrikePreview } from "../../../games/clix/targets.ts";
import type { Point } from "../../board/use-camera.ts";

/** One thing that clicking a piece or place would do. */
export interface Offer {
  /** The answers that it gives, from the prompt on show. */
  keys: string[];
  label: string;
  path?: Square[];
  strike?: StrikePreview;
  /** It is a move that an attack can follow. */
  leadsToAttack?: boolean;
  /** Where the targets of that attack are, if they are known. */
  threatens?: Point[];
  /** What else comes of it, as a sentence. */
  note?: string;
}

/** What the board offers, and why it offers no more, by piece id or place name. */
export interface Offers {
  pieces: Map<string, Offer[]>;
  places: Map<string, Offer>;
  whyNot: Record<string, string>;
}

export function pathOf(option: OptionView): Square[] | undefined {
  return (option.data as { path?: Square[] } | undefined)?.path;
}

/** `action` is the option that leads to this one, if it is looked ahead to. */
export function addOffer(
  offers: Offers,
  option: OptionView,
  action?: OptionView,
  extra?: Partial<Offer>,
): void {
  const offer: Offer = {
    keys: action ? [action.key, option.key] : [option.key],
    label: action && option.kind !== "pick-up" ? action.label : option.label,
    path: pathOf(option),
    strike: option.kind === "target" ? (option.data as StrikePreview) : undefined,
    ...extra,
  };
  if (option.piece) offers.pieces.set(option.piece, [...(offers.pieces.get(option.piece) ?? []), offer]);
  if (option.place) offers.places.set(option.place, offer);
  if (option.kind === "area") {
    for (const square of (option.data as { squares: Square[] }).squares)
      offers.places.set(squareName(square), offer);
  }
}
