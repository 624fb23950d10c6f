import type { FastifyInstance } from "fastify";
import { InputError } from "../../engine/errors.ts";
import { requireName } from "../../engine/names.ts";
import { Match } from "../../engine/record/match.ts";
import type { Seat } from "../../engine/table.ts";
import type { Libraries } from "../../formats/libraries.ts";
import { readData } from "../../formats/reading/read.ts";
import { FOR_ANYONE } from "../http/access.ts";
import type { IssuedLink, TableSummary } from "../protocol.ts";
import { heldLinks, joinRequest, linkRequest } from "../requests.ts";
import { begin, issueLink, join } from "../sitting/attendance.ts";
import { admit, credentialsOf, type TableRequest } from "../sitting/party.ts";
import type { Act, Sitting } from "../sitting/sitting.ts";
import { hashOf, newToken } from "../tokens.ts";
import { TableSocket } from "./socket.ts";
import type { Tables } from "./tables.ts";

export interface TableParts {
  libraries: Libraries;
  /** Without users' content. */
  shipped: Libraries;
  tables: Tables;
}

export function addOnlineRoutes(app: FastifyInstance, { libraries, shipped, tables }: TableParts): void {
  app.get("/api/tables/:id/socket", { ...FOR_ANYONE, websocket: true }, (socket, request: TableRequest) => {
    new TableSocket(socket, request, tables);
  });

  app.post("/api/tables/:id/links", async ({ params, body }: TableRequest): Promise<IssuedLink> => {
    const { holder } = readData(body, linkRequest);
    const token = newToken();
    await (await tables.open(params.id)).stored.change((sitting) =>
      issueLink(sitting, holder, hashOf(token)),
    );
    return { token };
  });

  app.post("/api/tables/:id/join", FOR_ANYONE, async (request: TableRequest): Promise<IssuedLink> => {
    const { seat, person, force } = readData(request.body, joinRequest);
    const token = newToken();
    await (await tables.open(request.params.id)).stored.change(async (sitting) => {
      const { party } = admit(sitting.seating, credentialsOf(request), null);
      const sitDown = join(sitting, party, seat, person, hashOf(token));
      // The club's own forces are for its members, and the nearest name would give one away.
      if (force !== undefined && request.caller.role === "visitor")
        requireName("force", force, (await shipped.open(sitting.match.game.id)).shelf.ids("forces"));
      const bringForce = force === undefined ? undefined : await chooseForce(libraries, sitting, seat, force);
      return () => {
        bringForce?.();
        sitDown();
      };
    });
    return { token };
  });

  app.post("/api/tables/:id/begin", async ({ params }: TableRequest) => {
    await (await tables.open(params.id)).stored.change(begin);
    return {};
  });

  app.post("/api/seats", FOR_ANYONE, ({ body }): Promise<TableSummary[]> => {
    return tables.listFor(readData(body, heldLinks).map(({ id, token }) => ({ id, link: hashOf(token) })));
  });
}

async function chooseForce(libraries: Libraries, sitting: Sitting, seat: Seat, force: string): Promise<Act> {
  const { lobby, chairs } = sitting.seating;
  if (!lobby) throw new InputError("The game has begun, so its forces are settled.");
  const { game, record } = sitting.match;
  const forces = chairs.map((_, at) => (at === seat ? force : (lobby.forces[at] ?? null)));
  const library = await libraries.open(game.id);
  const setup = library.scenario(lobby.scenario, forces, chairs.length, lobby);
  library.refuseIllegal(forces, setup, record.rules);
  const match = Match.start(game, setup, record.rules);
  return () => {
    lobby.forces = forces;
    sitting.setUpAgain(match);
  };
}
