import type { Rulebook } from "./rulebook.ts";

/** Seats count from 0. */
export type Seat = number;

/** Whose eyes: a seat's, or null for a spectator's. */
export type Viewer = Seat | null;

export interface Outcome {
  /** Empty for a draw. */
  winners: Seat[];
  reason: string;
}

/** Plain JSON, changed in place. Use null, never undefined, so that a saved state is the same state. */
export interface GameState {
  round: number;
  outcome: Outcome | null;
  /** What rules keep for themselves, so that the base game's state names no house rule. */
  memory: Record<string, unknown>;
}

/** Plain JSON that shares no object with the state. */
export interface GameEvent {
  type: string;
  /** The id of the rule behind it. */
  rule: string;
  /** Whose doing it is. */
  seat: Seat | null;
  /** It shows somebody a secret, so undo stops here. */
  reveals?: true;
}

/** All that rule code is handed. */
export interface Table<
  State extends GameState = GameState,
  Content = unknown,
  Event extends GameEvent = GameEvent,
> {
  readonly state: State;
  readonly content: Content;
  readonly rules: Rulebook;
  /** The rules whose triggers are resolving now, outermost first. */
  readonly chain: string[];
  emit(event: Event): void;
  /** Only there while odds are worked out. It marks the start of a stretch that can then be summed up. */
  recap?(): Recap;
}

/**
 * Promises that, of all the dice and answers since its stretch began, the rules will go on to read only what is
 * in the state and in `gist`. Results that agree on those are then followed once. The gist is plain JSON.
 */
export type Recap = (...gist: unknown[]) => void;

export interface Memory<T> {
  read(state: Pick<GameState, "memory">): T | undefined;
  write(state: GameState, value: T): void;
}

/** A typed corner of the state that belongs to one rule. */
export function memory<T>(rule: string): Memory<T> {
  return {
    read: (state) => state.memory[rule] as T | undefined,
    write(state, value) {
      state.memory[rule] = value;
    },
  };
}
