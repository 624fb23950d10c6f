import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Fields } from "../../engine/plain-data.ts";
import { useRemembered } from "../ui/hooks.ts";

export interface Stored {
  revision: number;
  data: Fields;
}

/** An item as it is being changed. `revision` is the one that the changes were made to. */
export interface Draft extends Stored {
  isChanged: boolean;
  /** One step to undo. */
  change(data: Fields): void;
  /** The same, but changes that come close together are one step. */
  type(data: Fields): void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
  /** Back to what is stored. */
  drop(): void;
}

const TYPING_PAUSE_MS = 800;
const MOST_STEPS = 200;

/** This browser keeps unsaved changes under `name`, so that a reload loses nothing. */
export function useDraft(name: string, stored: Stored): Draft {
  const [kept, keep] = useRemembered<Stored | null>(`draft/${name}`, null);
  const [{ past, future }, setSteps] = useState<{ past: Fields[]; future: Fields[] }>({
    past: [],
    future: [],
  });
  const typedAt = useRef(0);
  const { revision, data } = kept ?? stored;

  function show(next: Fields, before: Fields[], after: Fields[]): void {
    typedAt.current = 0;
    setSteps({ past: before.slice(-MOST_STEPS), future: after });
    keep(JSON.stringify(next) === JSON.stringify(stored.data) ? null : { revision, data: next });
  }

  const [last, next] = [past.at(-1), future[0]];
  const draft: Draft = {
    revision,
    data,
    isChanged: kept !== null,
    change(changed) {
      if (JSON.stringify(changed) !== JSON.stringify(data)) show(changed, [...past, data], []);
    },
    type(typed) {
      show(typed, Date.now() - typedAt.current < TYPING_PAUSE_MS ? past : [...past, data], []);
      typedAt.current = Date.now();
    },
    undo: last && (() => show(last, past.slice(0, -1), [data, ...future])),
    redo: next && (() => show(next, [...past, data], future.slice(1))),
    drop: () => keep(null),
  };

  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    if ((event.target as Element).closest("[role=dialog], input[type=search]")) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? draft.redo : draft.undo)?.();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
  return draft;
}
