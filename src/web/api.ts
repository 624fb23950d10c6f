import type { PromptView } from "../engine/play/prompt-view.ts";
import type { Viewer } from "../engine/table.ts";
import type {
  ApiError,
  GameDetails,
  GameSummary,
  LogPage,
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

/** The token of the table link that this page was opened with. After the #, it is in no request's address. */
export function tableToken(): string | undefined {
  return (location.pathname.startsWith("/tables/") && location.hash.slice(1)) || undefined;
}

async function ask(method: string, path: string, body: unknown, more: RequestInit): Promise<Response> {
  const headers = { ...(body !== undefined && { "content-type": "application/json" }), ...more.headers };
  const request = { method, body: JSON.stringify(body), ...more, headers };
  const response = await fetch(`/api/${path}`, request).catch((cause: unknown) => {
    throw new Error("The server cannot be reached. Is it still running?", { cause });
  });
  if (!response.ok) throw new Refusal(((await response.json()) as ApiError).error, response.status);
  return response;
}

function askTable(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
  const token = tableToken();
  return ask(method, `tables/${path}`, body, { signal, headers: token ? { "x-table-token": token } : {} });
}

export async function call<Reply>(
  method: string,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<Reply> {
  return (await ask(method, path, body, { signal })).json();
}

/** Calls `/api/tables/PATH` as the holder of this page's link, or without one as the host. */
export async function callTable<Reply>(
  method: string,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<Reply> {
  return (await askTable(method, path, body, signal)).json();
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
  snapshot: (id: string, query: Query): Promise<Snapshot> => callTable("GET", `${id}?${queryOf(query)}`),
  preview: (id: string, request: PreviewRequest): Promise<PromptView> =>
    callTable("POST", `${id}/preview`, request),
  logPage: (id: string, seat: Viewer, before: number): Promise<LogPage> =>
    callTable("GET", `${id}/log?${queryOf({ seat, before })}`),
  pastView: (id: string, line: number, seat: Viewer): Promise<PastView> =>
    callTable("GET", `${id}/lines/${line}?${queryOf({ seat })}`),
  async download(id: string): Promise<File> {
    const response = await askTable("GET", `${id}/download`);
    const name = response.headers.get("content-disposition")?.split('"')[1];
    return new File([await response.blob()], name ?? "game.json");
  },
};
