/** Which tip is on show, and when it has had its turn. */

export interface Tip {
  id: string;
  text: string;
}

export interface Progress {
  seen: readonly string[];
  /** `step` is the first thing that the player was asked while this tip was on show. */
  showing: { tip: Tip; step: string | null } | null;
}

/**
 * A tip stays, due or not, until the player has acted under it, so that one about a passing event can be read.
 * `step` names what they are being asked, and is null while they watch. Gives `progress` itself if nothing changes.
 */
export function advance(progress: Progress, due: readonly Tip[], step: string | null): Progress {
  const { seen, showing } = progress;
  if (!showing) {
    const tip = due.find(({ id }) => !seen.includes(id));
    return tip ? { seen, showing: { tip, step } } : progress;
  }
  if (showing.step === step) return progress;
  if (showing.step === null) return { seen, showing: { ...showing, step } };
  return advance(dismiss(progress), due, step);
}

export function dismiss({ seen, showing }: Progress): Progress {
  return { seen: showing ? [...seen, showing.tip.id] : seen, showing: null };
}
