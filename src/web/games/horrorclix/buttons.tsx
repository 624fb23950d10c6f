import type { ReactNode } from "react";
import { digitFor, isOffBoard, OptionButton } from "../../table/buttons.tsx";
import type { Decision } from "../../table/contract.ts";
import { afterPreview, offersOf } from "./offers.ts";
import { findMonster, type Props, sceneOf } from "./scene.ts";

const SHORTCUTS: Record<string, string> = { "end-turn": "E", skip: "K", pass: "K", done: "A", rise: "R" };

/** Cards for a crypt and maps are picked on the stage. The preview phase shows the buttons of what follows it. */
export function Buttons({ decision }: { decision: Decision }): ReactNode {
  const { prompt } = decision;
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
        option={option}
        primary={
          option.key in SHORTCUTS && !prompt.setUp && !(option.key === "end-turn" && prompt.id === "action")
        }
        shortcut={SHORTCUTS[option.key] ?? digitFor(at)}
        onPress={() => decision.choose(...keys)}
      />
    ));
}

export function hint(props: Props): string | undefined {
  const { decision } = props;
  const next = decision && afterPreview(decision.prompt);
  if (next && decision.prompt.options.length > 1)
    return next.id === "reveal" ? "To go on, turn up a victim" : "To go on, move a victim or leave them";
  if (decision?.prompt.id !== "action") return undefined;
  const scene = sceneOf(props);
  const { places, pieces } = offersOf(scene, decision, false);
  const hasTarget = [...pieces.keys()].some((id) => findMonster(scene, id));
  if (places.size === 0) return hasTarget ? "Pick a target" : undefined;
  return hasTarget ? "Pick a square or a target" : "Pick a square";
}
