import type { ReactNode } from "react";
import { type BaseProps, Portrait } from "./base.tsx";

interface FigureHeadProps {
  base: BaseProps;
  name: string;
  printed: { points: number; range: number; targets: number };
  /** The line under its name. */
  children: ReactNode;
}

/** The top of a figure's card. */
export function FigureHead({ base, name, printed, children }: FigureHeadProps): ReactNode {
  return (
    <div className="figure-head">
      <Portrait {...base} />
      <div className="figure-title">
        <h2>{name}</h2>
        <p className="muted figure-facts">
          {printed.points} pts · range {printed.range}
          {printed.targets > 1 && (
            <span title={`Up to ${printed.targets} targets at once`}> ×{printed.targets}</span>
          )}
        </p>
        <p className="muted">{children}</p>
      </div>
    </div>
  );
}
