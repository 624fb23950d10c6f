import { Terrain, terrainAt } from "../../../boards/square/grid.ts";
import { parseSquare, type Square, squareName } from "../../../boards/square/squares.ts";
import type { OptionView, PromptView } from "../../../engine/play/prompt-view.ts";
import { rescues } from "../../../games/clix/monsters/card.ts";
import { areaAfter, tokensOf } from "../../../games/horrorclix/model/course.ts";
import { areAdjacent, gridOf, victimAt, victimName } from "../../../games/horrorclix/model/map.ts";
import {
  cardOf,
  hasSymbol,
  isMinion,
  monstersOf,
  opponentsOf,
} from "../../../games/horrorclix/model/monsters.ts";
import type { Monster, Scene } from "../../../games/horrorclix/model/state.ts";
import { AREAS } from "../../../games/horrorclix/terms/corners.ts";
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

/** How far the move that a click would make can go, and what it must roll first. */
export function termsOfMove(prompt: PromptView): string | undefined {
  return movesOf(prompt).findLast(({ next }) => next?.id === "move")?.next?.detail;
}

function bogsDown(scene: Scene, mover: Monster, square: Square): boolean {
  if (hasSymbol(scene, mover, "flight") || hasSymbol(scene, mover, "giant")) return false;
  const terrain = terrainAt(gridOf(scene), square);
  return terrain === Terrain.hindering || (terrain === Terrain.water && !hasSymbol(scene, mover, "swim"));
}

function noteOn(scene: Scene, mover: Monster, option: OptionView, isRace: boolean): string | undefined {
  const path = pathOf(option) ?? [];
  const end = path.at(-1) ?? mover.at;
  const victim = victimAt(scene, end);
  const tokens = tokensOf(scene, mover.owner);
  const scores =
    isRace && !isMinion(mover) && path.some((square) => areaAfter(scene, tokens).includes(square));
  const notes = [
    scores && (tokens === AREAS ? "Wins the race!" : `Earns the token of corner ${tokens + 1}.`),
    victim &&
      `${rescues(cardOf(scene, mover).printed, mover.flipped) ? "Rescues" : "Slays"} the ${victim.kind === null ? "victim" : victimName(scene, victim)}.`,
    bogsDown(scene, mover, end) && "Walking on from here is at half speed.",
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
        move.kind === "frenzy" &&
        opponentsOf(scene, actor).some((foe) => areAdjacent(scene, { ...actor, at }, foe));
      const extra = noted(option);
      addOffer(offers, option, move, { ...extra, leadsToAttack: meets && !extra.note });
    }
  }
  offers.places.delete(squareName(actor.at));
  // Smashing waits for its button: a lit tombstone would be taken for a square to move to.
  for (const action of prompt.options) {
    for (const option of action.next?.options ?? [])
      if (option.kind === "target") addOffer(offers, option, action);
  }
  return offers;
}

/** The prompt is a chance to answer a slaying, a rescue, a roll or a move with a card. */
export function isMoment(prompt: PromptView | undefined): boolean {
  return prompt?.interruption !== undefined;
}

/** The id of the card that an option plays. */
export function cardIn({ kind, data }: OptionView): string | undefined {
  return kind === "card" ? (data as { card: string }).card : undefined;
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
      .filter((option) => cardIn(option) === card)
      .map(({ key, label }) => ({ keys: [...before, key], label }));
  return [...among(prompt.options, []), ...(lead?.next ? among(lead.next.options, [lead.key]) : [])];
}
