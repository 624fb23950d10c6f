import { type ReactNode, useRef, useState } from "react";
import type { OptionView } from "../../../engine/play/prompt-view.ts";
import { OddsInBrief, PointedOdds } from "../../advice/odds.tsx";
import { SpotMenu } from "../../board/spot-menu.tsx";
import { digitFor, isOffBoard, KeyButton, OptionButton } from "../../table/buttons.tsx";
import type { Decision } from "../../table/contract.ts";
import { isDescription } from "./no-board.tsx";
import { isUsual, rootOf } from "./offers.ts";
import type { Props } from "./scene.ts";

/** These have a button of their own, while there is room; other orders wait under More. */
const FOREMOST = /^(pick-up-gold|escape|reload|lone-wolf|open-door|sprint|aim|charge|fire-.*|throw-.*)$/;
const MOST_BUTTONS = 3;
const SHORTCUTS: Record<string, string> = { "end-turn": "E", ready: "R", pass: "P", nobody: "P" };

/** What the orders whose names do not say so are for. A feat and a spell of the same name share a line. */
const GISTS: Record<string, string | undefined> = {
  combine: "Several units add up their Damage",
  shove: "Push an enemy away, unharmed",
  grab: "Hold an enemy, so that blades cannot miss",
  ram: "Run into an enemy, and both are hurt",
  leap: "Free feat: jump over anything",
  smite: "Free feat: more Damage on its next attack",
  sweep: "Free feat: one blow at several enemies",
  blast: "Free feat: an explosion",
  mend: "Free feat: heal a friend beside it",
  own: "Roll for it, then apply it as referee",
  done: "Finish with it, and keep any Action",
};

function MoreOrders({
  options,
  decision,
}: {
  options: readonly OptionView[];
  decision: Decision;
}): ReactNode {
  const anchor = useRef<HTMLSpanElement>(null);
  const [isOpen, setOpen] = useState(false);
  const entries = options.map(({ key, label }) => ({
    label,
    detail: GISTS[key.replace(/^(feat|spell)-|-(feat|spell)$/, "")],
    onPick: () => decision.choose(key),
  }));
  return (
    <span ref={anchor}>
      <KeyButton shortcut="M" onPress={() => setOpen(true)}>
        More…
      </KeyButton>
      {isOpen && anchor.current && (
        <SpotMenu
          label="More orders"
          anchor={anchor.current}
          entries={entries}
          onClose={() => setOpen(false)}
        />
      )}
    </span>
  );
}

export function Buttons({ decision, setup }: Props & { decision: Decision }): ReactNode {
  const { prompt, trail } = decision;
  const options = prompt.options.filter(isOffBoard);
  const isAttack = ({ kind, key }: OptionView): boolean =>
    kind === "reply" || (prompt.id === "combine" && key === "done");
  const isOrder = prompt.id === "order";
  const shown = isOrder ? options.filter(({ key }) => FOREMOST.test(key)).slice(0, MOST_BUTTONS) : options;
  const ending =
    trail.length === 1
      ? rootOf(decision).options.find(({ key }) => key === "end-turn" || key === "ready")
      : undefined;
  if (setup.table === "none" && isDescription(decision)) return null;
  return (
    <>
      {shown.map((option, at) => (
        <PointedOdds key={option.key} of={isAttack(option) ? { keys: [option.key] } : undefined}>
          <OptionButton
            option={option}
            note={
              option.kind === "reply" && <OddsInBrief of={{ keys: [option.key] }} before=" (" after=")" />
            }
            primary={option.key === "end-turn"}
            shortcut={SHORTCUTS[option.key] ?? digitFor(at)}
            onPress={() => decision.choose(option.key)}
          />
        </PointedOdds>
      ))}
      {isOrder && (
        <MoreOrders options={options.filter((option) => !shown.includes(option))} decision={decision} />
      )}
      {ending && (
        <OptionButton
          option={ending}
          primary={isOrder}
          shortcut={SHORTCUTS[ending.key]}
          onPress={() => decision.chooseFrom(0, ending.key)}
        />
      )}
    </>
  );
}

export function hint({ decision }: Props): string | undefined {
  const { id, options = [] } = decision?.prompt ?? {};
  if (id === "unit") return "Pick one, or drag it";
  if (id !== "order") return undefined;
  const canMove = options.some(({ kind }) => kind === "move");
  const canAttack = options.some(isUsual);
  return canMove ? `Pick a spot${canAttack ? " or an enemy" : ""}` : canAttack ? "Pick an enemy" : undefined;
}
