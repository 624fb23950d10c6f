import type { Seat } from "../../../engine/table.ts";
import type { Choice } from "./choices.ts";

/** Each choice carries its own doing. With none, the chore is skipped. */
export interface Errand {
  text: string;
  /** Who does it, if not the seat that it is for. */
  by?: Seat | null;
  choices: Array<Choice<() => void>>;
}

export function doing<T>(choices: ReadonlyArray<Choice<T>>, act: (value: T) => void): Errand["choices"] {
  return choices.map((choice) => ({ ...choice, value: () => act(choice.value) }));
}
