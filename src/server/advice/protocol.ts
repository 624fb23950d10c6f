import type { Asked } from "../../engine/odds/odds.ts";
import type { Seat } from "../../engine/table.ts";

/** POST /api/tables/:id/odds gives the `Odds` of the seat's next answers, or of a trial. It changes nothing. */
export type OddsRequest = Asked & {
  seat: Seat;
  /** A slower answer, for when the first was an estimate. */
  closer?: boolean;
};

/** POST /api/tables/:id/hint gives a `Hint`, and changes nothing. */
export interface HintRequest {
  seat: Seat;
}
