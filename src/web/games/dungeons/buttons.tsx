import type { ReactNode } from "react";
import type { OptionView } from "../../../engine/play/prompt-view.ts";
import { isInside } from "../../../games/dungeons/model/figures.ts";
import { PointedOdds } from "../../advice/odds.tsx";
import { digitFor, isOffBoard, OptionButton } from "../../table/buttons.tsx";
import type { Decision } from "../../table/contract.ts";
import { queuesOutside } from "./map.tsx";
import { actionDataOf, isBreakingDoor, isDoorId, offersOf, prospectOf } from "./offers.ts";
import { type Props, sceneOf } from "./scene.ts";

/** A click on the board does these, so they need no button of their own. */
const POINTED_KINDS = ["close", "range", "door"];

function labelOf(option: OptionView, isAction: boolean): string {
  const cost = isAction ? actionDataOf(option)?.cost : undefined;
  return cost ? `${option.label} · ${cost} SP` : option.label;
}

function onlyTargetOf({ next }: OptionView): OptionView | undefined {
  return next?.id === "target" && next.options.length === 1 ? next.options[0] : undefined;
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
    piece !== undefined && !isDoorId(piece) && pieces.every(({ id }) => id !== piece);
  const isPointed = ({ key, kind = "" }: OptionView): boolean =>
    isAction && (key === "move" || POINTED_KINDS.includes(kind));
  const options = prompt.options.filter(
    (option) => (isOffBoard(option) && !isPointed(option)) || isAbsent(option),
  );

  const breakings = (isAction ? prompt.options : []).flatMap((action) => {
    const doors = action.next?.options.filter((target) => isBreakingDoor(action, target)) ?? [];
    const labelFor = ({ key }: OptionView): string => `Break the door${doors.length > 1 ? ` at ${key}` : ""}`;
    return doors.map((target) => ({ option: { ...action, label: labelFor(target) }, target }));
  });
  const entries = [...breakings, ...options.map((option) => ({ option, target: onlyTargetOf(option) }))];

  return entries.map(({ option, target }, at) => {
    const isEnd = option.kind === "end" && !prompt.setUp;
    const keys = target ? [option.key, target.key] : [option.key];
    return (
      <PointedOdds key={keys.join()} of={target && prospectOf({ option: target }) && { keys }}>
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
  if (!decision || decision.prompt.setUp || decision.prompt.id === "activate") return undefined;
  const kinds = new Set([...offersOf(decision).values()].flat().map(({ option }) => option.kind));
  const things = [
    (kinds.has("way") || kinds.has("square")) && "a square",
    kinds.has("figure") && "a figure on the board",
    (kinds.has("close") || kinds.has("range")) && "a target",
    kinds.has("door") && "the door",
    kinds.has("chest") && "the chest",
  ].filter(Boolean);
  if (decision.prompt.options.some(({ key }) => key === "break-away"))
    return things.length > 0 ? `Pick ${things.join(" or ")}, or break away to move` : "Break away to move";
  return things.length > 0 ? `Pick ${things.join(" or ")}` : undefined;
}
