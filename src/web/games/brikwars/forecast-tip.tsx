import type { ReactNode } from "react";
import { inchesText } from "../../../boards/open/geometry.ts";
import { counted, listed } from "../../../engine/sentence.ts";
import type { Forecast } from "../../../games/brikwars/base/forecast.ts";
import { OddsPanel } from "../../advice/odds.tsx";
import type { Subject } from "../../advice/use-odds.ts";
import { Modifiers } from "../../ui/modifiers.tsx";

function Row({ name, value }: { name: string; value: string | number }): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

interface ForecastTipProps {
  title: string;
  forecast: Forecast;
  subject: Subject;
  /** The inches that a sprint has to add first. */
  sprint?: number;
  others?: readonly string[];
}

/** What an attack is likely to do, and where each number comes from. */
export function ForecastTip({
  title,
  forecast,
  subject,
  sprint = 0,
  others = [],
}: ForecastTipProps): ReactNode {
  const { item, blows, distance, use, skill, damage, armor } = forecast;
  return (
    <div className="bw-tip">
      <strong>{title}</strong>
      <p className="muted">
        {item} at {inchesText(distance)}
        {blows > 1 && `, the first of ${counted(blows, "roll")}`}
      </p>
      {sprint > 0 && <p className="warning">It has to sprint, and roll {sprint} or more to get there.</p>}
      <OddsPanel of={subject} />
      <dl>
        <Row name={`Skill, against Use ${use}`} value={skill} />
        <Modifiers parts={forecast.skillParts} />
        {damage !== null && <Row name="Damage" value={damage} />}
        <Modifiers parts={forecast.damageParts} />
        {armor !== null && <Row name="Armor" value={armor} />}
      </dl>
      {others.length > 0 && <p className="muted">Also on offer, by its button: {listed(others)}.</p>}
    </div>
  );
}

export function BlastTip({ subject }: { subject: Subject }): ReactNode {
  return (
    <div className="bw-tip">
      <strong>A blast on this spot</strong>
      <OddsPanel of={subject} />
    </div>
  );
}
