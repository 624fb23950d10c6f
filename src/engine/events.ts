import type { Sentence } from "./sentence.ts";
import type { GameEvent, Seat, Table } from "./table.ts";

/** A kind of event, declared beside the rule that emits it, with its line in the log. */
export interface EventKind<Data> {
  emit(table: Table, rule: string, seat: Seat | null, data: Data): void;
  is(event: GameEvent): event is GameEvent & Data;
}

export interface EventKinds<Teller> {
  eventKind<Data extends object>(
    type: string,
    describe: (event: GameEvent & Data, tell: Teller) => Sentence | undefined,
  ): EventKind<Data>;
  describeEvent(event: GameEvent, tell: Teller): Sentence | undefined;
}

/** One game's kinds of event. A `Teller` is whatever its sentences need, such as the names of pieces. */
export function eventKinds<Teller>(): EventKinds<Teller> {
  const describers = new Map<string, (event: never, tell: Teller) => Sentence | undefined>();
  return {
    eventKind<Data extends object>(
      type: string,
      describe: (event: GameEvent & Data, tell: Teller) => Sentence | undefined,
    ) {
      if (describers.has(type)) throw new Error(`Two kinds of event are called "${type}"`);
      describers.set(type, describe);
      return {
        emit: (table: Table, rule: string, seat: Seat | null, data: Data) =>
          table.emit({ type, rule, seat, ...data }),
        is: (event: GameEvent): event is GameEvent & Data => event.type === type,
      };
    },
    describeEvent: (event, tell) => describers.get(event.type)?.(event as never, tell),
  };
}
