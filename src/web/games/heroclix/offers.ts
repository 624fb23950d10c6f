import { squareName } from "../../../boards/square/squares.ts";
import type { OptionView } from "../../../engine/play/prompt-view.ts";
import { listed } from "../../../engine/sentence.ts";
import type { Destination } from "../../../games/heroclix/base/choose-move.ts";
import { figureById, nameOf } from "../../../games/heroclix/model/figures.ts";
import type { Figure, Scene } from "../../../games/heroclix/model/state.ts";
import type { Decision } from "../../table/contract.ts";
import { addOffer, type Offer, type Offers } from "../clix/offers.ts";
import { findFigure, positionOf } from "./scene.ts";

/** The powers that do all that a plain attack does, and more. The plain one keeps its button. */
const OUTDONE_BY: Record<string, readonly string[]> = {
  close: ["flurry", "exploit-weakness"],
  range: ["penetrating-psychic-blast"],
};

export function offersOf(scene: Scene, decision: Decision | null): Offers {
  const offers: Offers = { pieces: new Map(), places: new Map(), whyNot: decision?.prompt.whyNot ?? {} };
  const actor = findFigure(scene, decision?.prompt.subject);
  if (actor && decision?.prompt.id === "action") addShortCuts(offers, scene, actor, decision.prompt.options);
  else
    for (const option of decision?.prompt.options ?? [])
      addOffer(offers, option, undefined, outlookOf(scene, option));
  return offers;
}

/** Empty for an option that is not a move's destination. */
export function destinationOf({ kind, data }: OptionView): Partial<Destination> {
  return kind === "destination" ? (data as Destination) : {};
}

/** What comes before and after a move to an option's square. */
function outlookOf(scene: Scene, option: OptionView, action?: OptionView): Partial<Offer> {
  const { targets: ids = [], needs } = destinationOf(option);
  const targets = ids.map((id) => figureById(scene, id));
  const names = listed(
    targets.map((target) => nameOf(scene, target)),
    "or",
  );
  const notes = [
    targets.length > 0 && `${action ? `${action.label}: move` : "Move"} here, then attack ${names}.`,
    needs && `It must first roll ${needs} or more to break away, or lose the action.`,
  ];
  return {
    leadsToAttack: targets.length > 0,
    threatens: targets.map((target) => positionOf(scene, target)),
    note: notes.filter(Boolean).join(" ") || undefined,
  };
}

/** Puts the squares and targets behind a figure's actions on the board at once, to save a click. */
function addShortCuts(offers: Offers, scene: Scene, actor: Figure, actions: readonly OptionView[]): void {
  const reach = (action: OptionView): number => action.next?.options.length ?? 0;
  // Of two moves that reach as far, the later is a power, which may break away more easily.
  const move = actions
    .filter(({ kind }) => kind === "move")
    .toSorted((a, b) => reach(a) - reach(b))
    .at(-1);
  for (const option of move?.next?.options ?? []) addOffer(offers, option, move, outlookOf(scene, option));
  offers.whyNot = { ...move?.next?.whyNot, ...offers.whyNot };

  const isOutdone = ({ key }: OptionView): boolean =>
    actions.some((other) => OUTDONE_BY[key]?.includes(other.key));
  for (const action of actions.filter((one) => !isOutdone(one))) {
    for (const option of action.next?.options ?? [])
      if (option.kind === "target") addOffer(offers, option, action);
    if (action.next?.id === "expertise") addExpertise(offers, action, actions);
    addApproaches(offers, scene, action);
  }
  offers.places.delete(squareName(actor.at));
}

/** Charge, Running Shot or Hypersonic Speed is what a click means wherever it would leave a target. */
function addApproaches(offers: Offers, scene: Scene, action: OptionView): void {
  const options = action.next?.options ?? [];
  const targets = new Set(options.flatMap((option) => destinationOf(option).targets ?? []));
  if (targets.size === 0) return;
  for (const option of options) {
    const outlook = outlookOf(scene, option, action);
    if (outlook.leadsToAttack) addOffer(offers, option, action, outlook);
    else if (option.kind === "pick-up")
      addOffer(offers, option, action, { label: `${option.label}, during ${action.label}` });
  }
  for (const id of targets)
    offers.whyNot[id] = `${action.label} can attack it: pick a square with a fist first.`;
}

/** A Combat Expert picks its bonus before its target, which may be anyone that its plain attack could hit. */
function addExpertise(offers: Offers, action: OptionView, actions: readonly OptionView[]): void {
  const plain = actions.find(({ key }) => key === (action.key === "close-combat-expert" ? "close" : "range"));
  for (const { piece } of plain?.next?.options ?? []) {
    if (!piece) continue;
    const ways = (action.next?.options ?? []).map((bonus) => ({
      keys: [action.key, bonus.key, piece],
      label: `${action.label}: ${bonus.label}`,
    }));
    offers.pieces.set(piece, [...(offers.pieces.get(piece) ?? []), ...ways]);
  }
}
