import assert from "node:assert/strict";

/** Data that comes back from JSON the same: no undefined, class, hole or NaN, and no object in two places. */
export function assertPlain(data: unknown, path: string): void {
  if (!isPlain(data, new Set())) nameTheFault(data, path, new Map());
}

function isScalar(data: unknown): boolean {
  return data === null || typeof data === "string" || typeof data === "boolean" || Number.isFinite(data);
}

function isContainer(data: unknown): boolean {
  return Array.isArray(data) || (!!data && Object.getPrototypeOf(data) === Object.prototype);
}

/** It runs at every prompt, so it builds no paths. */
function isPlain(data: unknown, seen: Set<unknown>): boolean {
  if (isScalar(data)) return true;
  if (!isContainer(data) || seen.size === seen.add(data).size) return false;
  for (const part of Array.isArray(data) ? data : Object.values(data)) if (!isPlain(part, seen)) return false;
  return true;
}

function nameTheFault(data: unknown, path: string, seen: Map<unknown, string>): void {
  if (isScalar(data)) return;
  if (!isContainer(data)) assert.fail(`${path} is ${String(data)}, which is not plain JSON`);
  if (seen.has(data)) assert.fail(`${path} is the same object as ${seen.get(data)}`);
  seen.set(data, path);
  for (const key of Array.isArray(data) ? data.keys() : Object.keys(data)) {
    nameTheFault(data[key], `${path}.${key}`, seen);
  }
}

/** Data for people to read, as JSON. A field may be left undefined, but no text may show a missing value. */
export function readable(data: unknown, what: string): string {
  return JSON.stringify(data, (key, value) => {
    const isGarbled = typeof value === "string" && /undefined|NaN|\[object /.test(value);
    const isLost = Number.isNaN(value) || value instanceof Map || value instanceof Set;
    if (isGarbled || isLost) assert.fail(`${what} holds "${value}" at "${key}"`);
    return value;
  });
}

/** Compares as JSON, which is quick, and spells out the difference only when there is one. */
export function assertSame(actual: unknown, expected: unknown, what: string): void {
  const [got, wanted] = [JSON.stringify(actual ?? null), JSON.stringify(expected ?? null)];
  if (got === wanted) return;
  try {
    assert.deepEqual(JSON.parse(got), JSON.parse(wanted));
  } catch (error) {
    throw new Error(`${what}\n${error.message}`);
  }
}
