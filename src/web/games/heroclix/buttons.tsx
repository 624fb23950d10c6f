import type { ReactNode } from "react";
import type { OptionView } from "../../../engine/play/prompt-view.ts";
import type { RerollPrice } from "../../../games/heroclix/base/rerolls.ts";
import { digitFor, isOffBoard, OptionButton } from "../../table/buttons.tsx";
import type { Decision } from "../../table/contract.ts";
import { OptionButtons } from "../../table/prompt-bar.tsx";
import { destinationOf, offersOf } from "./offers.ts";
import { findFigure, type Props, sceneOf } from "./scene.ts";

const END_TURN = "end-turn";
const SHORTCUTS = { [END_TURN]: "E", done: "A", keep: "K" };

function labelOf({ kind, label, next }: OptionView): string {
  return kind === "move" && next?.options.some((option) => option.kind === "carry")
    ? `${label} or carry`
    : label;
}

/** Says on its button that a reroll would hurt. */
function withPrice(option: OptionView): OptionView {
  const pushes = option.kind === "reroll" && (option.data as RerollPrice).pushes;
  return pushes ? { ...option, label: `${option.label} (1 damage)` } : option;
}

/** A figure's actions stay in the bar as switches for what the board shows, until one asks for more. */
export function Buttons({ decision }: { decision: Decision }): ReactNode {
  const { prompt, trail } = decision;
  const last = trail.at(-1);
  const within = last?.prompt.id === "action" && !prompt.options.some(isOffBoard) ? last : undefined;
  const actions = within?.prompt ?? prompt;
  if (actions.id !== "action") {
    const priced = { ...prompt, options: prompt.options.map(withPrice) };
    return <OptionButtons decision={{ ...decision, prompt: priced }} shortcuts={SHORTCUTS} />;
  }

  const depth = within ? trail.length - 1 : trail.length;
  const endTurn = trail[0]?.prompt.options.find(({ key }) => key === END_TURN);
  return (
    <>
      {actions.options.map((action, at) => {
        const pressed = action.key === within?.option.key;
        return (
          <OptionButton
            key={action.key}
            option={{ ...action, label: labelOf(action) }}
            shortcut={digitFor(at)}
            pressed={action.next && pressed}
            onPress={() => decision.chooseFrom(depth, ...(pressed ? [] : [action.key]))}
          />
        );
      })}
      {endTurn && (
        <OptionButton
          option={endTurn}
          primary
          shortcut="E"
          onPress={() => decision.chooseFrom(0, END_TURN)}
        />
      )}
    </>
  );
}

function hintAtTargets(options: readonly OptionView[]): string | undefined {
  const destinations = options.map(destinationOf);
  if (!destinations.some(({ targets }) => targets)) return undefined;
  const hasTarget = destinations.some(({ targets }) => targets?.length);
  return hasTarget ? "It can attack from a square with a fist" : "No square leaves it a target";
}

function mustBreakAway(actions: readonly OptionView[]): boolean {
  const moves = actions.filter(({ kind }) => kind === "move");
  return (
    moves.length > 0 && moves.every(({ next }) => next?.options.some((option) => destinationOf(option).needs))
  );
}

export function hint(props: Props): string | undefined {
  if (props.decision?.prompt.id === "move") return hintAtTargets(props.decision.prompt.options);
  if (props.decision?.prompt.id !== "action") return undefined;
  const scene = sceneOf(props);
  const { places, pieces } = offersOf(scene, props.decision);
  const things = [
    [...pieces.keys()].some((id) => findFigure(scene, id)) && "a target",
    places.size > 0 &&
      (mustBreakAway(props.decision.prompt.options) ? "a square to break away to" : "a square"),
  ].filter(Boolean);
  return things.length > 0 ? `Pick ${things.join(" or ")}` : undefined;
}
