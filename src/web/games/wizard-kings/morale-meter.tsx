import type { ReactNode } from "react";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import { counted } from "../../../engine/sentence.ts";
import {
  breakingPoint,
  type MoraleSettings,
  morale,
  stepsLost,
} from "../../../games/wizard-kings/house/morale.ts";
import type { Losses, Side } from "../../../games/wizard-kings/model/state.ts";
import { PointedOdds } from "../../advice/odds.tsx";
import { RuleLink } from "../../ui/rule-link.tsx";

export function moraleSettings(rules: RuleChoices): MoraleSettings | undefined {
  const choice = rules[morale.id];
  return choice?.on ? (choice.settings as MoraleSettings) : undefined;
}

interface MeterProps {
  side: Side;
  losses: Losses;
  /** As far as the viewer can count them. */
  began: number;
  /** The side also has reserves whose steps the viewer does not know. */
  isUnsure: boolean;
  settings: MoraleSettings;
}

/** A side's steps, those it has lost, and how far it is from a morale check. */
export function MoraleMeter({ side, losses, began, isUnsure, settings }: MeterProps): ReactNode {
  const lost = stepsLost(losses, settings);
  const breaks = breakingPoint(began, settings);
  const link = <RuleLink rule={morale.id}>morale check</RuleLink>;
  const share = (steps: number): string => `${(100 * steps) / Math.max(1, began)}%`;
  return (
    <div className={lost >= breaks && !isUnsure ? "wk-morale broken" : "wk-morale"}>
      <PointedOdds
        of={{ trial: `morale-${side}` }}
        heading={`If the ${side} checked morale now, reserves aside`}
      >
        <div className="gauge" aria-hidden="true">
          <i style={{ width: share(lost) }} />
          <b style={{ left: share(breaks) }} />
        </div>
        <p>
          Lost {lost} of {began}
          {isUnsure && "+"}:{" "}
          {lost < breaks ? (
            <>
              {isUnsure && "at least "}
              {counted(breaks - lost, "step")} from a {link}
            </>
          ) : (
            <>
              a {link} {isUnsure ? "may follow" : "ends each round"}
            </>
          )}
        </p>
      </PointedOdds>
    </div>
  );
}
