import "./advice.css";
import { type CSSProperties, type ReactNode, useRef, useState } from "react";
import { Tooltip, TooltipTrigger } from "react-aria-components";
import { sum } from "../../engine/lists.ts";
import type { Chance, Odds } from "../../engine/odds/odds.ts";
import { accuracyOf, assumptionsOf, percent, roughly } from "../../engine/odds/wording.ts";
import { type Subject, useOdds } from "./use-odds.ts";

const MOST_ROWS = 8;
const MOST_ASSUMPTIONS = 3;

/** The likeliest, in their own order, and then the rest as one. */
function rowsOf({ outcomes }: Odds): Chance[] {
  if (outcomes.length <= MOST_ROWS) return outcomes;
  const rest = outcomes.toSorted((a, b) => b.probability - a.probability).slice(MOST_ROWS - 1);
  return [
    ...outcomes.filter((outcome) => !rest.includes(outcome)),
    { label: "Something else", probability: sum(rest.map(({ probability }) => probability)) },
  ];
}

/** Whether to reroll is decided after the dice, and may cost something, so the table leads with the first roll. */
function unaided(odds: Odds): Odds {
  return { ...odds, ...odds.rerolls?.without };
}

/** What an action may come to. It shows nothing for one that has no goal, such as a move. */
export function OddsPanel({ of }: { of: Subject }): ReactNode {
  const reckoning = useOdds(of);
  if (!reckoning) return null;
  const { seat, hasFailed } = reckoning;
  if (!reckoning.odds) {
    return (
      <p className="odds-waiting muted">
        {hasFailed ? "The odds could not be fetched." : "Working out the odds…"}
      </p>
    );
  }
  const odds = unaided(reckoning.odds);
  const aided = odds.rerolls && reckoning.odds.goals[0];
  const [main, ...lesser] = odds.goals;
  if (!main) return null;
  const assumed = assumptionsOf(odds, seat).theirs.slice(0, MOST_ASSUMPTIONS).join(" ");
  const notes = [assumed && `Assumed of the opponent: ${assumed}`, accuracyOf(odds)];
  return (
    <div className="odds">
      <p className="muted">
        <b>{roughly(odds, main)}</b> {main.label}
        {lesser.map((goal) => (
          <span key={goal.label}>
            {" · "}
            {percent(goal.probability)} {goal.label}
          </span>
        ))}
      </p>
      {aided && (
        <p className="odds-aided">
          <span className="muted">With every reroll that you have</span>{" "}
          <strong>{roughly(reckoning.odds, aided)}</strong>
        </p>
      )}
      <ul aria-label="Outcomes">
        {rowsOf(odds).map(({ label, probability }) => (
          <li key={label} style={{ "--share": `${100 * probability}%` } as CSSProperties}>
            <span>{label}</span> <span>{percent(probability)}</span>
          </li>
        ))}
      </ul>
      {notes.map((note) => note && <small key={note}>{note}</small>)}
    </div>
  );
}

/** "58% to hit", between `before` and `after`, once that is known. */
export function OddsInBrief({
  of,
  before,
  after,
}: {
  of: Subject;
  before?: string;
  after?: string;
}): ReactNode {
  const odds = useOdds(of, { closely: false })?.odds;
  const main = odds && unaided(odds).goals[0];
  return main && `${before ?? ""}${roughly(odds, main)} ${main.label}${after ?? ""}`;
}

interface PointedOddsProps {
  of: Subject | undefined;
  heading?: string;
  children: ReactNode;
}

/** Shows the odds over something off the board, such as a button, while it is pointed at or has the focus. */
export function PointedOdds({ of, heading, children }: PointedOddsProps): ReactNode {
  const anchor = useRef<HTMLDivElement>(null);
  const [isPointed, setPointed] = useState(false);
  if (!of) return children;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only listens in on the control within it
    <div
      ref={anchor}
      className="odds-anchor"
      onPointerEnter={({ pointerType }) => pointerType !== "touch" && setPointed(true)}
      onPointerLeave={({ pointerType }) => pointerType !== "touch" && setPointed(false)}
      onPointerUp={({ pointerType }) => pointerType === "touch" && setPointed(!isPointed)}
      onFocus={({ target }) => target.matches(":focus-visible") && setPointed(true)}
      onBlur={() => setPointed(false)}
    >
      {children}
      <TooltipTrigger isOpen={isPointed} onOpenChange={setPointed}>
        <Tooltip triggerRef={anchor} offset={8} className="popover odds-popup">
          {heading && <strong>{heading}</strong>}
          <OddsPanel of={of} />
        </Tooltip>
      </TooltipTrigger>
    </div>
  );
}
