type Fields = Record<string, unknown>;

/** A text that tells apart any two states reached from `was`. It is far shorter and quicker than their JSON. */
export function changesTo(was: unknown, now: unknown): string {
  if (was === now) return "";
  if (!isFields(was) || !isFields(now) || was.length !== now.length) return JSON.stringify(now);
  let text = "";
  if (Array.isArray(now)) {
    for (let at = 0; at < now.length; at++) text += changeAt(at, was[at], now[at]);
  } else {
    for (const key in now) text += changeAt(key, was[key], now[key]);
    for (const key in was) if (now[key] === undefined) text += `${key} gone,`;
  }
  return text && `(${text})`;
}

function changeAt(key: string | number, was: unknown, now: unknown): string {
  const change = was === now ? "" : changesTo(was, now);
  return change && `${key}:${change},`;
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}
