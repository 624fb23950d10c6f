import { useEffect, useState } from "react";
import { useRemembered } from "../ui/hooks.ts";
import { recall, remember } from "../ui/storage.ts";
import { advance, dismiss, type Progress, type Tip } from "./progress.ts";

const SEEN = "tips-seen";

export interface Tips {
  areOn: boolean;
  setOn(areOn: boolean): void;
  showing: Tip | undefined;
  /** Another would follow at once. */
  hasNext: boolean;
  dismiss(): void;
  hasSeenAny: boolean;
  startAgain(): void;
}

/** `step` names what the player is being asked, and is null while they watch. */
export function useTips(findDue: () => readonly Tip[], step: string | null): Tips {
  const [areOn, setOn] = useRemembered("tips", true);
  const [held, hold] = useState<Progress>(() => ({ seen: recall(SEEN, []), showing: null }));
  const due = areOn ? findDue() : [];
  const progress = advance(held, due, step);
  if (progress !== held) hold(progress);
  useEffect(() => remember(SEEN, progress.seen), [progress.seen]);
  return {
    areOn,
    setOn,
    showing: areOn ? progress.showing?.tip : undefined,
    hasNext: advance(dismiss(progress), due, step).showing !== null,
    dismiss: () => hold(dismiss(progress)),
    hasSeenAny: progress.seen.length > 0,
    startAgain() {
      hold({ seen: [], showing: null });
      setOn(true);
    },
  };
}
