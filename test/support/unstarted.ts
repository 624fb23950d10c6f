/** Loaded before every test file: what the code added by `procedure-guard.ts` reports to. */
import { afterEach } from "vitest";

/** Where the procedure was written that has been made and not yet started. */
let waiting: string | undefined;

function refuseUnstarted(): void {
  const place = waiting;
  waiting = undefined;
  if (place) throw new Error(`The procedure at ${place} was made but never started. Is a yield* missing?`);
}

globalThis.procedureGuard = {
  made(place: string): string {
    refuseUnstarted();
    waiting = place;
    return "length";
  },
  started(): void {
    waiting = undefined;
  },
};

afterEach(refuseUnstarted);
