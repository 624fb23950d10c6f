import { distance, parseSquare, type Square, squareName } from "../../../boards/square/squares.ts";
import type { OptionView } from "../../../engine/prompt-view.ts";
import type { StrikePreview } from "../../../games/clix/targets.ts";
import { cardOf, enemiesOf } from "../../../games/heroclix/model/figures.ts";
import { squaresOf } from "../../../games/heroclix/model/map.ts";
import type { Figure, Scene } from "../../../games/heroclix/model/state.ts";
import type { Decision } from "../../table/contract.ts";
import { findFigure } from "./scene.ts";

/** One thing that clicking a piece or place would do. */
export interface Offer {
  /** The answers that it gives, from the prompt on show. */
  keys: string[];
  label: string;
  path?: Square[];
  strike?: StrikePreview;
  /** It is a move that an attack can follow. */
  leadsToAttack?: boolean;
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

export function offersOf(scene: Scene, decision: Decision | null): Offers {
  const offers: Offers = { pieces: new Map(), places: new Map(), whyNot: decision?.prompt.whyNot ?? {} };
  const actor = findFigure(scene, decision?.prompt.subject);
  if (actor && decision?.prompt.id === "action") addShortCuts(offers, scene, actor, decision.prompt.options);
  else for (const option of decision?.prompt.options ?? []) add(offers, option);
  return offers;
}

function add(offers: Offers, option: OptionView, action?: OptionView, extra?: Partial<Offer>): void {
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

/** Puts the squares and targets behind a figure's actions on the board at once, to save a click. */
function addShortCuts(offers: Offers, scene: Scene, actor: Figure, actions: readonly OptionView[]): void {
  const reach = (action: OptionView): number => action.next?.options.length ?? 0;
  // Of two moves that reach as far, the later is a power, which may break away more easily.
  const move = actions
    .filter(({ kind }) => kind === "move")
    .toSorted((a, b) => reach(a) - reach(b))
    .at(-1);
  for (const option of move?.next?.options ?? []) add(offers, option, move);
  offers.whyNot = { ...move?.next?.whyNot, ...offers.whyNot };

  for (const action of actions) {
    for (const option of action.next?.options ?? []) {
      if (option.kind === "target") add(offers, option, action);
      else if (setsUpAttack(scene, actor, action, option))
        add(offers, option, action, { leadsToAttack: true });
    }
  }
  for (const action of actions) if (action.next?.id === "expertise") addExpertise(offers, action);
  offers.places.delete(squareName(actor.at));
}

/** Charge or Running Shot is what a click means where it ends near enough to an enemy to be of use. */
function setsUpAttack(scene: Scene, actor: Figure, action: OptionView, { place }: OptionView): boolean {
  const reach = { charge: 1, "running-shot": cardOf(scene, actor).printed.range }[action.key];
  const at = place && parseSquare(place);
  if (reach === undefined || !at) return false;
  const theirs = enemiesOf(scene, actor).flatMap((enemy) => squaresOf(scene, enemy));
  return squaresOf(scene, actor, at).some((own) => theirs.some((square) => distance(own, square) <= reach));
}

/** A Combat Expert picks its bonus before its target, which may be anyone that its plain attack could hit. */
function addExpertise(offers: Offers, action: OptionView): void {
  const plain = action.key === "close-combat-expert" ? "close" : "range";
  for (const [piece, ways] of offers.pieces) {
    if (!ways.some(({ keys }) => keys[0] === plain)) continue;
    for (const bonus of action.next?.options ?? []) {
      ways.push({ keys: [action.key, bonus.key, piece], label: `${action.label}: ${bonus.label}` });
    }
  }
}
