import "./running-total.css";
import type { ReactNode } from "react";
import { counted } from "../../engine/sentence.ts";

interface RunningTotalProps {
  cost: number;
  budget: number | null;
  unit: string;
  /** How many rules it breaks. */
  broken: number;
}

export function RunningTotal({ cost, budget, unit, broken }: RunningTotalProps): ReactNode {
  return (
    <p className={broken > 0 ? "running-total push broken" : "running-total push"} role="status">
      <b>
        {cost}
        {budget !== null && ` of ${budget}`} {unit}
      </b>{" "}
      {budget !== null && <progress aria-hidden max={budget} value={cost} />}{" "}
      <span>{broken > 0 ? `Not legal: ${counted(broken, "broken rule")}` : "Legal"}</span>
    </p>
  );
}
