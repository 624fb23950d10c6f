import type { FastifyInstance, FastifyRequest } from "fastify";
import * as z from "zod";
import { InputError } from "../../engine/errors.ts";
import { isFields } from "../../engine/plain-data.ts";
import { formOf } from "../../formats/content/form.ts";
import { wholeRuleSet } from "../../formats/content/whole-rule-set.ts";
import { dataOfFile, documentText, verdictOn } from "../../formats/documents.ts";
import type { Libraries } from "../../formats/libraries.ts";
import type { Library } from "../../formats/library.ts";
import { RULE_SETS } from "../../formats/listing.ts";
import { MEGABYTE } from "../../formats/reading/files.ts";
import { readData } from "../../formats/reading/read.ts";
import { parseYaml } from "../../formats/reading/yaml/parse.ts";
import { type Author, type Content, requireItem, type Saved } from "../../store/content.ts";
import { ContentError } from "../../store/content-store.ts";
import { addCollectionRoutes } from "../collection/routes.ts";
import { FOR_MEMBERS, ownerOf } from "../http/access.ts";
import { asDownload, sentText } from "../http/transfers.ts";
import { Refusal, saving } from "../refusal.ts";
import { addIconRoutes } from "./icons.ts";
import { addPictureRoutes } from "./pictures.ts";
import { type ContentItem, MEMBERS_KINDS, type SavedItem } from "./protocol.ts";

type Request = FastifyRequest<{
  Params: { game: string; kind: string; id: string };
  Querystring: { whole?: string };
}>;

interface Place {
  library: Library;
  kind: string;
  id: string;
  author: Author;
}

const KIND = "/api/games/:game/content/:kind";
const STATUSES = { missing: 404, stale: 409, forbidden: 403, "in-use": 409 };
const SENDING = { bodyLimit: 3 * MEGABYTE };

const sentData = z.strictObject({ data: z.record(z.string(), z.unknown()) });
const sentChange = sentData.extend({ revision: z.int() });

export function addContentRoutes(
  app: FastifyInstance,
  { libraries, content }: { libraries: Libraries; content: Content },
): void {
  function route(
    method: "GET" | "POST" | "PUT" | "DELETE",
    path: string,
    answer: (place: Place, request: Request, download: (name: string) => void) => unknown,
  ): void {
    app.route({
      method,
      url: KIND + path,
      ...SENDING,
      ...FOR_MEMBERS,
      async handler(request: Request, reply) {
        const { game, kind, id } = request.params;
        const library = await libraries.open(game);
        if (!library.kinds.includes(kind)) throw new Refusal(404, `${library.game.name} has no ${kind}.`);
        if (method !== "GET" && request.caller.role !== "host" && !MEMBERS_KINDS.includes(kind)) {
          throw new Refusal(403, `Only the host can change the club's ${kind}.`);
        }
        try {
          const place = { library, kind, id, author: ownerOf(request.caller) };
          return await answer(place, request, (name) => asDownload(reply, name, "yaml"));
        } catch (error) {
          throw error instanceof ContentError ? new Refusal(STATUSES[error.reason], error.message) : error;
        }
      },
    });
  }

  async function afterSaving({ library, kind }: Place, write: Promise<Saved>): Promise<SavedItem> {
    const { id, warnings } = await saving(write);
    return { ...itemOf(await libraries.open(library.game.id), kind, id), warnings };
  }

  const create = (place: Place, data: unknown): Promise<SavedItem> =>
    afterSaving(place, content.create(place.library, { kind: place.kind, data }, place.author));

  addIconRoutes(app);
  addPictureRoutes(app, content);
  addCollectionRoutes(app, { libraries, content });

  app.get("/api/games/:game/forms/:kind", FOR_MEMBERS, async ({ params }: Request) =>
    formOf((await libraries.open(params.game)).schemaOf(params.kind)),
  );

  route("GET", "", ({ library, kind }) => library.shelf.list(kind));

  route("POST", "", (place, { body }) => create(place, readData(body, sentData).data));

  route("POST", "/check", ({ library, kind }, { body }) =>
    verdictOn(library, kind, readData(body, sentData).data),
  );

  route("POST", "/import", (place, { body }) => {
    const { name, text } = sentText(body);
    return create(place, dataOfFile(place.library, place.kind, parseYaml(text, name)));
  });

  route("GET", "/:id", ({ library, kind, id }) => itemOf(library, kind, id));

  route("PUT", "/:id", (place, { body }) => {
    const { library, kind, id, author } = place;
    const { data, revision } = readData(body, sentChange);
    return afterSaving(place, content.update(library, { kind, id, data }, revision, author));
  });

  route("DELETE", "/:id", async ({ library, kind, id, author }) => {
    const others = await Promise.all(
      libraries.ids.filter((game) => game !== library.game.id).map(libraries.open),
    );
    return { warnings: (await saving(content.delete(library, kind, id, author, others))).warnings };
  });

  route("GET", "/:id/download", ({ library, kind, id }, { query }, download) => {
    const { data, value, problems } = itemOf(library, kind, id);
    const isWhole = query.whole !== undefined && kind !== RULE_SETS;
    if (isWhole && problems) throw new InputError(`This must be mended first. ${problems[0]?.message}`);
    const written = kind === RULE_SETS && !problems ? wholeRuleSet(library.game, data) : data;
    const text = documentText(library, kind, isWhole && isFields(value) ? value : written);
    download(id);
    return text;
  });
}

function itemOf(library: Library, kind: string, id: string): ContentItem {
  requireItem(library, kind, id);
  const { data } = library.shelf.source(kind, id);
  return { ...library.shelf.listing(kind, id), data, ...verdictOn(library, kind, data) };
}
