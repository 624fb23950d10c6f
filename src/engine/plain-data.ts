export type Fields = Record<PropertyKey, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A deep copy of plain data, several times quicker than `structuredClone`. */
export function copyData<T>(data: T): T {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map(copyData) as T;
  const copy = { ...data };
  for (const key in copy) {
    const value = copy[key];
    if (typeof value === "object" && value !== null) copy[key] = copyData(value);
  }
  return copy;
}
