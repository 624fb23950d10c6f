import type { ReactNode } from "react";
import type { OptionView } from "../../../engine/play/prompt-view.ts";
import { digitFor, isOffBoard, OptionButton } from "../../table/buttons.tsx";
import type { Decision } from "../../table/contract.ts";
import { afterPreview, cardIn, isMoment, offersOf, termsOfMove } from "./offers.ts";
import { findMonster, type Props, sceneOf } from "./scene.ts";

const SHORTCUTS: Record<string, string> = { "end-turn": "E", skip: "K", pass: "K", done: "A", rise: "R" };

/** Cards for a crypt and maps are picked on the stage. The preview phase shows the buttons of what follows it. */
export function Buttons(props: Props & { decision: Decision }): ReactNode {
  const { decision } = props;
  const { prompt } = decision;
  // On a phone the crypt is out of sight, so a card that answers something is spelt out on its button.
  const textOf = (option: OptionView): string | undefined =>
    isMoment(prompt) ? sceneOf(props).content.twists.get(cardIn(option) ?? "")?.text : undefined;
  const next = afterPreview(prompt);
  const own = prompt.options.filter(
    ({ key, kind }) => kind !== "crypt-card" && kind !== "map" && !(next && key === "done"),
  );
  const buttons = [
    ...own.map((option) => ({ option, keys: [option.key] })),
    ...(next?.options ?? []).map((option) => ({ option, keys: ["done", option.key] })),
  ];
  return buttons
    .filter(({ option }) => isOffBoard(option))
    .map(({ option, keys }, at) => (
      <OptionButton
        key={option.key}
        option={cardIn(option) ? { ...option, label: `Play ${option.label}` } : option}
        note={textOf(option) && <small className="card-text">{textOf(option)}</small>}
        primary={option.key in SHORTCUTS && !prompt.setUp && prompt.id !== "action"}
        shortcut={SHORTCUTS[option.key] ?? digitFor(at)}
        onPress={() => decision.choose(...keys)}
      />
    ));
}

export function hint(props: Props): string | undefined {
  const { decision } = props;
  if (!decision) return undefined;
  const { id, options } = afterPreview(decision.prompt) ?? decision.prompt;
  if (id === "suspense") return "Pick one, or your monster";
  if (id !== "action") return undefined;
  if (options.some(({ key }) => key === "push")) return "End the turn to lose its tokens, or Push to act";
  const scene = sceneOf(props);
  const { places, pieces } = offersOf(scene, decision, false);
  const hasTarget = [...pieces.keys()].some((piece) => findMonster(scene, piece));
  if (places.size === 0) return hasTarget ? "Pick a target" : undefined;
  const pick = hasTarget ? "Pick a square or a target" : "Pick a square";
  // An insane monster's terms would repeat the prompt's own detail.
  const terms = !findMonster(scene, decision.prompt.subject)?.insane && termsOfMove(decision.prompt);
  return terms ? `${pick} · ${terms}` : pick;
}
