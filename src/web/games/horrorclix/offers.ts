import { distance, parseSquare, squareName } from "../../../boards/square/squares.ts";
import type { OptionView, PromptView } from "../../../engine/play/prompt-view.ts";
import { areaAfter, tokensOf } from "../../../games/horrorclix/model/course.ts";
import { victimAt, victimName } from "../../../games/horrorclix/model/map.ts";
import { isMinion, monstersOf, opponentsOf } from "../../../games/horrorclix/model/monsters.ts";
import type { Monster, Scene } from "../../../games/horrorclix/model/state.ts";
import type { Decision } from "../../table/contract.ts";
import { addOffer, type Offer, type Offers, pathOf } from "../clix/offers.ts";
import { findMonster } from "./scene.ts";

/** The prompt that follows the preview phase, whose victims can be clicked without first going on. */
export function afterPreview(prompt: PromptView): PromptView | undefined {
  return prompt.id === "preview" ? prompt.options.find(({ key }) => key === "done")?.next : undefined;
}

/** Moves in rising order of merit: a frenzy keeps the choice of attacking, and a leap needs no roll. */
function movesOf({ options }: PromptView): OptionView[] {
  const merit = ({ kind, rule }: OptionView): number =>
    Number(kind === "frenzy") + (rule === "leap-climb" || rule === "ghost" ? 2 : 0);
  return options
    .filter(({ kind }) => kind === "move" || kind === "frenzy")
    .toSorted((a, b) => merit(a) - merit(b));
}

function noteOn(scene: Scene, mover: Monster, option: OptionView, isRace: boolean): string | undefined {
  const path = pathOf(option) ?? [];
  const victim = victimAt(scene, path.at(-1) ?? 0);
  const tokens = tokensOf(scene, mover.owner);
  const scores =
    isRace && !isMinion(mover) && path.some((square) => areaAfter(scene, tokens).includes(square));
  const notes = [
    scores && (tokens === 4 ? "Wins the race!" : `Earns the token of corner ${tokens + 1}.`),
    victim && `Takes the ${victim.kind === null ? "victim" : victimName(scene, victim)}.`,
  ];
  return notes.filter(Boolean).join(" ") || undefined;
}

export function offersOf(scene: Scene, decision: Decision | null, isRace: boolean): Offers {
  const offers: Offers = { pieces: new Map(), places: new Map(), whyNot: decision?.prompt.whyNot ?? {} };
  if (!decision) return offers;
  const { prompt } = decision;
  const actor = findMonster(scene, prompt.subject);
  const noted = (option: OptionView): Partial<Offer> =>
    actor && option.kind === "destination" ? { note: noteOn(scene, actor, option, isRace) } : {};
  for (const option of prompt.options) addOffer(offers, option, undefined, noted(option));

  const suspense = afterPreview(prompt);
  for (const option of suspense?.options ?? [])
    addOffer(offers, option, { key: "done", label: option.label });
  if ((suspense ?? prompt).id === "suspense") {
    const leave = {
      keys: suspense ? ["done", "skip"] : ["skip"],
      label: "Act",
      note: "Leave the victims, and act.",
    };
    for (const { id } of monstersOf(scene, prompt.seat)) offers.pieces.set(id, [leave]);
  }
  if (suspense) offers.whyNot = suspense.whyNot;
  if (!actor || prompt.id !== "action") return offers;

  // The squares and targets behind a monster's actions go on the board at once, to save a click.
  for (const move of movesOf(prompt)) {
    offers.whyNot = { ...move.next?.whyNot, ...prompt.whyNot };
    for (const option of move.next?.options ?? []) {
      const at = parseSquare(option.place ?? "") ?? 0;
      const meets =
        move.kind === "frenzy" && opponentsOf(scene, actor).some((foe) => distance(foe.at, at) === 1);
      const extra = noted(option);
      addOffer(offers, option, move, { ...extra, leadsToAttack: meets && !extra.note });
    }
  }
  offers.places.delete(squareName(actor.at));
  for (const action of prompt.options) {
    for (const option of action.next?.options ?? []) {
      if (option.kind === "target" || option.kind === "smash")
        addOffer(offers, option, action, { note: option.kind === "smash" ? `${option.label}.` : undefined });
    }
  }
  return offers;
}

/** The ways in which a card can be played from the prompt on show. */
export function playsOf(decision: Decision | null, card: string): Offer[] {
  if (!decision) return [];
  const { prompt } = decision;
  const lead =
    prompt.id === "action"
      ? movesOf(prompt).findLast(({ next }) => next?.id === "move")
      : prompt.id === "preview"
        ? prompt.options.at(-1)
        : undefined;
  const among = (options: readonly OptionView[], before: string[]): Offer[] =>
    options
      .filter(({ kind, data }) => kind === "card" && (data as { card: string }).card === card)
      .map(({ key, label }) => ({ keys: [...before, key], label }));
  return [...among(prompt.options, []), ...(lead?.next ? among(lead.next.options, [lead.key]) : [])];
}
