import { type Options, REACHABLE, startServer } from "../harness.ts";

/** A server that others can reach, and a table at which everyone is invited. */
export async function invitedTable(wanted = {}, options: Options = {}) {
  const server = await startServer({ ...REACHABLE, ...options });
  const table = await server.newTable({ players: ["invited", "invited"], ...wanted });
  /** A request about the table, from a visitor who has only this token. */
  const holding = (token: string) => (method: string, path: string, body?: unknown) =>
    server.visitor.send(method, table.path + path, body, { "x-table-token": token });
  return { server, table, holding };
}

/** Ann and Ben have joined a toy duel and hidden their charms. It is Ann's move. */
export async function duel(wanted = {}, options: Options = {}) {
  const parts = await invitedTable(wanted, options);
  const [ann, ben] = [await parts.table.seat(0, "Ann"), await parts.table.seat(1, "Ben")];
  await ann.answer("1", "bold");
  await ben.answer("2", "wary");
  await ann.until(({ round }) => round === 1);
  return { ...parts, ann, ben };
}

export const said = ({ chat }) => chat.map(({ seat, text }) => `${seat} ${text}`);
