import type { PromptView } from "../engine/prompt-view.ts";
import type { Viewer } from "../engine/table.ts";
import type {
  ApiError,
  CarryOnRequest,
  CommandRequest,
  GameDetails,
  GameSummary,
  InSightRequest,
  NewTable,
  PastView,
  PreviewRequest,
  Snapshot,
  TableSummary,
} from "../server/protocol.ts";

/** The server answered, and said no. */
export class Refusal extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export async function call<Reply>(
  method: string,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<Reply> {
  const json = body !== undefined && {
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/api/${path}`, { method, signal, ...json }).catch((cause: unknown) => {
    throw new Error("The server cannot be reached. Is it still running?", { cause });
  });
  const reply: unknown = await response.json();
  if (!response.ok) throw new Refusal((reply as ApiError).error, response.status);
  return reply as Reply;
}

type Query = Record<string, string | Viewer | undefined>;

function queryOf(fields: Query): URLSearchParams {
  return new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]])),
  );
}

export const api = {
  games: (): Promise<GameSummary[]> => call("GET", "games"),
  game: (id: string): Promise<GameDetails> => call("GET", `games/${id}`),
  tables: (): Promise<TableSummary[]> => call("GET", "tables"),
  create: (table: NewTable): Promise<{ id: string }> => call("POST", "tables", table),
  remove: (id: string): Promise<unknown> => call("DELETE", `tables/${id}`),
  rematch: (id: string): Promise<{ id: string }> => call("POST", `tables/${id}/rematch`),
  snapshot: (id: string, query: Query, signal?: AbortSignal): Promise<Snapshot> =>
    call("GET", `tables/${id}?${queryOf(query)}`, undefined, signal),
  command: (id: string, request: CommandRequest): Promise<Snapshot> =>
    call("POST", `tables/${id}/commands`, request),
  carryOn: (id: string, request: CarryOnRequest): Promise<Snapshot> =>
    call("POST", `tables/${id}/carry-on`, request),
  inSight: (id: string, request: InSightRequest): Promise<Snapshot> =>
    call("POST", `tables/${id}/in-sight`, request),
  preview: (id: string, request: PreviewRequest): Promise<PromptView> =>
    call("POST", `tables/${id}/preview`, request),
  pastView: (id: string, line: number, seat: Viewer): Promise<PastView> =>
    call("GET", `tables/${id}/lines/${line}?${queryOf({ seat })}`),
  downloadAddress: (id: string): string => `/api/tables/${id}/download`,
};
