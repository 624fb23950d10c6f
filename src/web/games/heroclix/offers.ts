import { distance, parseSquare, squareName } from "../../../boards/square/squares.ts";
import type { OptionView } from "../../../engine/play/prompt-view.ts";
import { cardOf, enemiesOf } from "../../../games/heroclix/model/figures.ts";
import { squaresOf } from "../../../games/heroclix/model/map.ts";
import type { Figure, Scene } from "../../../games/heroclix/model/state.ts";
import type { Decision } from "../../table/contract.ts";
import { addOffer, type Offers } from "../clix/offers.ts";
import { findFigure } from "./scene.ts";

export function offersOf(scene: Scene, decision: Decision | null): Offers {
  const offers: Offers = { pieces: new Map(), places: new Map(), whyNot: decision?.prompt.whyNot ?? {} };
  const actor = findFigure(scene, decision?.prompt.subject);
  if (actor && decision?.prompt.id === "action") addShortCuts(offers, scene, actor, decision.prompt.options);
  else for (const option of decision?.prompt.options ?? []) addOffer(offers, option);
  return offers;
}

/** Puts the squares and targets behind a figure's actions on the board at once, to save a click. */
function addShortCuts(offers: Offers, scene: Scene, actor: Figure, actions: readonly OptionView[]): void {
  const reach = (action: OptionView): number => action.next?.options.length ?? 0;
  // Of two moves that reach as far, the later is a power, which may break away more easily.
  const move = actions
    .filter(({ kind }) => kind === "move")
    .toSorted((a, b) => reach(a) - reach(b))
    .at(-1);
  for (const option of move?.next?.options ?? []) addOffer(offers, option, move);
  offers.whyNot = { ...move?.next?.whyNot, ...offers.whyNot };

  for (const action of actions) {
    for (const option of action.next?.options ?? []) {
      if (option.kind === "target") addOffer(offers, option, action);
      else if (setsUpAttack(scene, actor, action, option))
        addOffer(offers, option, action, { leadsToAttack: true });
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
