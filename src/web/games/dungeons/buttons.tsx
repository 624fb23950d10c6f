import type { ReactNode } from "react";
import type { OptionView } from "../../../engine/play/prompt-view.ts";
import { isInside } from "../../../games/dungeons/model/figures.ts";
import { PointedOdds } from "../../advice/odds.tsx";
import { digitFor, isOffBoard, OptionButton } from "../../table/buttons.tsx";
import type { Decision } from "../../table/contract.ts";
import { queuesOutside } from "./map.tsx";
import { actionDataOf, offersOf, prospectOf } from "./offers.ts";
import { type Props, sceneOf } from "./scene.ts";

/** A click on the board does these, so they need no button of their own. */
const POINTED_KINDS = ["close", "range", "door"];

function labelOf(option: OptionView, isAction: boolean): string {
  const cost = isAction ? actionDataOf(option)?.cost : undefined;
  return cost ? `${option.label} · ${cost} SP` : option.label;
}

export function Buttons(props: Props & { decision: Decision }): ReactNode {
  const { decision, view } = props;
  const queues = queuesOutside(sceneOf(props));
  const { prompt } = decision;
  const isAction = prompt.id === "action";
  const pieces = [
    ...view.figures.filter((figure) => isInside(figure) || queues.has(figure.id)),
    ...view.tokens,
    ...view.chests,
    ...view.artifacts,
  ];
  // The dead, and Spawn in the pool, are not on the board to be pointed at.
  const isAbsent = ({ piece }: OptionView): boolean =>
    piece !== undefined && !piece.includes("|") && pieces.every(({ id }) => id !== piece);
  const isPointed = ({ key, kind = "" }: OptionView): boolean =>
    isAction && (key === "move" || POINTED_KINDS.includes(kind));
  const options = prompt.options.filter(
    (option) => (isOffBoard(option) && !isPointed(option)) || isAbsent(option),
  );

  return options.map((option, at) => {
    const isEnd = option.kind === "end" && !prompt.setUp;
    const [only, other] = option.next?.id === "target" ? option.next.options : [];
    const target = other ? undefined : only;
    const keys = target ? [option.key, target.key] : [option.key];
    return (
      <PointedOdds key={option.key} of={target && prospectOf({ option: target }) && { keys }}>
        <OptionButton
          option={{ ...option, label: labelOf(option, isAction) }}
          primary={isEnd}
          shortcut={isEnd ? "E" : digitFor(at)}
          onPress={() => decision.choose(...keys)}
        />
      </PointedOdds>
    );
  });
}

export function hint({ decision }: Props): string | undefined {
  if (decision?.prompt.id !== "action") return undefined;
  const kinds = new Set([...offersOf(decision).values()].flat().map(({ option }) => option.kind));
  const things = [
    kinds.has("way") && "a square",
    (kinds.has("close") || kinds.has("range")) && "a target",
    kinds.has("door") && "the door",
    kinds.has("chest") && "the chest",
  ].filter(Boolean);
  return things.length > 0 ? `Pick ${things.join(" or ")}` : undefined;
}
