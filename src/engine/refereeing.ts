import type { EventKinds } from "./events.ts";
import { say } from "./sentence.ts";
import type { Table } from "./table.ts";
import type { Teller } from "./teller.ts";

/** Gives the function that logs a referee's edit. `deed` words what follows "The referee". */
export function editLogger<Edit>(
  eventKind: EventKinds<Teller>["eventKind"],
  deed: (edit: Edit, tell: Teller) => string,
): (table: Table, edit: Edit) => void {
  const refereed = eventKind<{ edit: Edit }>(
    "refereed",
    ({ edit }, tell) => say`The ${tell.rule("referee", "referee")} ${deed(edit, tell)}.`,
  );
  return (table, edit) => refereed.emit(table, "referee", null, { edit });
}
