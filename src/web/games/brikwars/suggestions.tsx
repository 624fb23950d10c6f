import type { ReactNode } from "react";
import { type Point, parsePoint, pointName } from "../../../boards/open/geometry.ts";
import { Spot } from "../../board/spot.tsx";
import type { Decision } from "../../table/contract.ts";
import { BlastTip } from "./forecast-tip.tsx";
import { PlanMarks } from "./marks.tsx";
import { moveIn, type Pointing } from "./pointing.ts";

interface SuggestionsProps {
  decision: Decision;
  pointing: Pointing | undefined;
}

/** Some points on the open table, for the keys to go to. Landmarks, and those of a move that is not yet chosen, show only to the keys. */
export function Suggestions({ decision, pointing }: SuggestionsProps): ReactNode {
  const move = moveIn(decision.prompt);
  const { id, options = [] } = (move ? move.next : decision.prompt) ?? {};
  const isBlast = id === "feat-blast" || id === "blast-target";
  const landmarks = pointing?.landmarks
    ?.map(pointName)
    .map((place) => ({ key: place, label: "Bare ground", place }));
  return (landmarks ?? options).map(({ key, label, place }) => {
    const point = parsePoint(place ?? "");
    const keys = move ? [move.key, key] : [key];
    return (
      point && (
        <Spot
          key={key}
          label={`${label}, at ${place}`}
          place={place}
          offered
          className={(move ?? landmarks) && "for-keys"}
          tip={isBlast && <BlastTip subject={{ keys }} />}
          preview={pointing && <Preview pointing={pointing} at={point} />}
          confirmTap={isBlast}
          onPick={() => decision.choose(...keys)}
        >
          <circle className="bw-suggestion" cx={point.x} cy={point.y} r={0.16} />
        </Spot>
      )
    );
  });
}

function Preview({ pointing, at }: { pointing: Pointing; at: Point }): ReactNode {
  return <PlanMarks plan={pointing.plan(at)} at={at} />;
}
