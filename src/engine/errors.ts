/** Something a user gave us cannot be used. The message is for them, and never comes with a stack trace. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** Unwraps a value that only a fault in our own code could leave missing. */
export function must<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}
