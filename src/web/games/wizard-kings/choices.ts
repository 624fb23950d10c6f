import type { OptionView, PromptView } from "../../../engine/play/prompt-view.ts";
import type { Face } from "../../../games/wizard-kings/view.ts";
import type { Decision } from "../../table/contract.ts";
import { keyOf, type Props, type Scene, selectedFace, selectedHex } from "./scene.ts";

/** In these prompts a `piece` is a block's tag in the battle, and in all others its id. */
const BATTLE_PROMPTS = [
  "next-block",
  "combat-turn",
  "take-hit",
  "spell-target",
  "sacrifice-steps",
  "forced-retreat",
];
/** These have several options for each block, and are shown for one block at a time. */
const BY_BLOCK = ["sacrifice-steps", "forced-retreat"];

/** A decision as the table puts it: one block's options at a time, so that most things take one click. */
export interface Choices {
  prompt: PromptView | undefined;
  options: readonly OptionView[];
  /** The block that the options are for. */
  actor: Face | undefined;
  pick(option: OptionView): void;
  /** The answers that come before any of the options. */
  lead: readonly string[];
  /** What clicking a block does, if it answers the prompt or makes it the actor. */
  pickerOf(face: Face): (() => void) | undefined;
}

const NOTHING: Choices = {
  prompt: undefined,
  options: [],
  actor: undefined,
  pick() {},
  lead: [],
  pickerOf: () => undefined,
};

export function choicesOf(scene: Scene, { decision, selected, select }: Props): Choices {
  if (!decision) return NOTHING;
  const { prompt, trail } = decision;
  const pieceOf = (face: Face): string | null | undefined =>
    BATTLE_PROMPTS.includes(prompt.id) ? face.fight?.tag : face.id;
  const faceOf = (piece: string | undefined): Face | undefined =>
    piece === undefined ? undefined : scene.state.faces.find((face) => pieceOf(face) === piece);
  const optionFor = ({ options }: PromptView, face: Face): OptionView | undefined =>
    options.find(({ piece }) => piece !== undefined && piece === pieceOf(face));
  const choose = (...keys: string[]): void => {
    select(null);
    decision.choose(...keys);
  };
  const pick = ({ key }: OptionView): void => choose(key);

  if (prompt.id === "next-block" || BY_BLOCK.includes(prompt.id)) {
    const chosen = selectedFace(scene, selected);
    const lead = (chosen && optionFor(prompt, chosen)) ?? prompt.options[0];
    const pickerOf: Choices["pickerOf"] = (face) =>
      optionFor(prompt, face) && (() => select(keyOf(scene, face)));
    const actor = faceOf(lead?.piece);
    if (lead && prompt.id === "next-block") {
      const options = lead.next?.options ?? [];
      return {
        prompt: lead.next,
        options,
        actor,
        pickerOf,
        pick: ({ key }) => choose(lead.key, key),
        lead: [lead.key],
      };
    }
    return {
      prompt,
      options: prompt.options.filter(({ piece }) => piece === lead?.piece),
      actor,
      pick,
      lead: [],
      pickerOf,
    };
  }

  const first = trail[0]?.prompt;
  return {
    prompt,
    options: prompt.options,
    actor: faceOf(prompt.subject),
    pick,
    lead: [],
    pickerOf(face) {
      const answer = prompt.id === "combat-turn" ? undefined : optionFor(prompt, face);
      if (answer) return () => pick(answer);
      const other = first && pieceOf(face) !== prompt.subject ? optionFor(first, face) : undefined;
      return other?.next && other.kind !== "retreat" ? () => decision.chooseFrom(0, other.key) : undefined;
    },
  };
}

export function sitesOf(decision: Decision | null): OptionView[] {
  return decision?.prompt.options.filter(({ kind }) => kind === "site") ?? [];
}

/** The site that the build screen shows: the selected one while it has anything to buy, or else the first. */
export function openSite(scene: Scene, { decision, selected }: Props): OptionView | undefined {
  const sites = sitesOf(decision);
  const hex = selectedHex(scene, selected);
  return sites.find(({ place = "" }) => scene.content.board.grid.named(place) === hex) ?? sites[0];
}
