import { useEffect, useSyncExternalStore } from "react";
import { slug } from "../../engine/names.ts";
import { MOST_ICONS, type Outlines } from "../../server/content/protocol.ts";
import { call } from "../api.ts";

/** What content shows for a piece: its photo, or else the icon that it names, or else an outline of ours. */
export interface Emblem {
  photo?: string | undefined;
  icon?: string | undefined;
  otherwise: string;
}

export function emblemOf({ icon, photo }: Omit<Emblem, "otherwise">, otherwise: string): Emblem {
  return { icon, photo, otherwise };
}

export function pictureAddress(id: string): string {
  return `/api/pictures/${encodeURIComponent(id)}`;
}

/** Null for a name that the server does not know, or could not be asked. */
const outlines = new Map<string, string | null>();
const asked = new Set<string>();
const waiting: string[] = [];
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** All that one drawing of the page asks for is fetched together. */
function ask(name: string): void {
  if (asked.has(name)) return;
  asked.add(name);
  if (waiting.push(name) > 1) return;
  queueMicrotask(() => {
    while (waiting.length > 0) void fetchOutlines(waiting.splice(0, MOST_ICONS));
  });
}

async function fetchOutlines(names: string[]): Promise<void> {
  const found = await call<Outlines>("GET", `icons?names=${encodeURIComponent(names.join())}`).catch(
    () => undefined,
  );
  for (const name of names) {
    outlines.set(name, found?.[name] ?? null);
    if (!found) asked.delete(name);
  }
  for (const listener of listeners) listener();
}

/** Empty while its icon is on the way. */
export function useOutline({ icon = "", otherwise }: Emblem): string {
  const name = slug(icon);
  const outline = useSyncExternalStore(subscribe, () => (name ? outlines.get(name) : null));
  useEffect(() => {
    if (name) ask(name);
  }, [name]);
  return outline === undefined ? "" : (outline ?? otherwise);
}
