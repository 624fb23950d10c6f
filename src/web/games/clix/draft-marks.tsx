import type { ReactNode } from "react";
import { parseSquare } from "../../../boards/square/squares.ts";
import type { Point } from "../../board/use-camera.ts";
import type { Decision } from "../../table/contract.ts";
import { patchOf } from "./geometry.ts";
import { LineOfFire } from "./marks.tsx";

interface DraftProps {
  decision: Decision;
  whereIs(figure: string | undefined): Point | undefined;
  /** The game's own marks. */
  children?: ReactNode;
}

/** The squares and targets that have been picked so far. */
export function DraftMarks({ decision: { trail, prompt }, whereIs, children }: DraftProps): ReactNode {
  const picked = trail.map(({ option }) => option);
  const squares = picked.flatMap(({ place }) => parseSquare(place ?? "") ?? []);
  const from = whereIs(prompt.subject);
  return (
    <g className="see-through">
      <path d={patchOf(squares)} fill="#1c62c4" opacity="0.7" />
      {children}
      {picked.map(({ kind, piece }) => {
        const to = kind === "target" && whereIs(piece);
        return from && to && <LineOfFire key={piece} from={from} to={to} kind="aimed" />;
      })}
    </g>
  );
}
