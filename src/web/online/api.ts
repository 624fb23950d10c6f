import type { HeldLink, IssuedLink, JoinRequest, LinkHolder, TableSummary } from "../../server/protocol.ts";
import { call, callTable } from "../api.ts";
import { keepLinks, linksKept } from "../table/remembered.ts";

export const onlineApi = {
  async issueLink(id: string, holder: LinkHolder): Promise<string> {
    const { token } = await call<IssuedLink>("POST", `tables/${id}/links`, { holder });
    keepLinks(id, { [holder]: token });
    return token;
  },
  /** The same links work there. */
  async rematch(id: string): Promise<{ id: string }> {
    const next = await call<{ id: string }>("POST", `tables/${id}/rematch`);
    keepLinks(next.id, linksKept(id));
    return next;
  },
  join: (id: string, request: JoinRequest): Promise<IssuedLink> => callTable("POST", `${id}/join`, request),
  begin: (id: string): Promise<unknown> => call("POST", `tables/${id}/begin`),
  seats: (held: readonly HeldLink[]): Promise<TableSummary[]> =>
    call(
      "POST",
      "seats",
      held.map(({ id, token }) => ({ id, token })),
    ),
};
