import { useCallback, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { messageOf } from "../api.ts";
import { recall, remember } from "./storage.ts";

export interface Loaded<T> {
  value?: T;
  error?: string;
}

/** Runs `load` again whenever `key` changes, keeping the old value meanwhile. */
export function useLoaded<T>(key: string, load: (key: string) => Promise<T>): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const start = useEffectEvent(load);
  useEffect(() => {
    let wanted = true;
    start(key).then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded;
}

/** State that this browser remembers, where it is allowed to. */
export function useRemembered<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recall(name, initial));
  const keep = useCallback(
    (next: T): void => {
      setValue(next);
      remember(name, next);
    },
    [name],
  );
  return [value, keep];
}

/** The latest `handler` as a function that never changes, so that it does not make a memoised component draw again. */
export function useSteady<Args extends unknown[]>(handler: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...args) => latest.current(...args), []);
}

/** Runs `action` when a key is pressed, unless someone is typing or a dialog is open. */
export function useShortcut(key: string | undefined, action: () => void): void {
  const run = useEffectEvent(action);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key.toLowerCase() !== key?.toLowerCase() || event.repeat || event.defaultPrevented) return;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).closest("input, select, textarea, [role=dialog], [role=menu]")) return;
      event.preventDefault();
      run();
    }
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, [key]);
}

interface Opener {
  open(create: () => Promise<{ id: string }>): void;
  busy: boolean;
  error: string | null;
}

/** Makes a new table and goes to it. */
export function useTableOpener(): Opener {
  return useOpener("/tables");
}

/** Makes something new and goes to its page, which is under `path`. */
export function useOpener(path: string): Opener {
  const [, navigate] = useLocation();
  const [status, setStatus] = useState<Omit<Opener, "open">>({ busy: false, error: null });
  return {
    ...status,
    open(create) {
      setStatus({ busy: true, error: null });
      create().then(
        ({ id }) => navigate(`${path}/${id}`),
        (error: unknown) => setStatus({ busy: false, error: messageOf(error) }),
      );
    },
  };
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
