import type { FastifyInstance, FastifyRequest } from "fastify";
import * as z from "zod";
import { InputError } from "../engine/errors.ts";
import type { Game, Setup } from "../engine/game.ts";
import { requireName } from "../engine/names.ts";
import type { RuleChoices } from "../engine/rule-choices.ts";
import { type Force, forceText, readForce } from "../formats/force-file.ts";
import type { Libraries } from "../formats/libraries.ts";
import type { Library } from "../formats/library.ts";
import { readData } from "../formats/read.ts";
import { FILE_VERSION } from "../formats/versioned.ts";
import { parseYaml } from "../formats/yaml/parse.ts";
import type { DocumentStore, DocumentWrite } from "../store/document-store.ts";
import type { SavedForce } from "./campaigns/protocol.ts";
import type { GameDetails } from "./protocol.ts";
import { Refusal, saving } from "./refusal.ts";
import { asDownload, sentText } from "./transfers.ts";

const SAVED = "saved-";

/** The forces that people have built, beside those that a game ships with. Each is stored as its file would be. */
export class Forces {
  readonly #store: DocumentStore;

  constructor(store: DocumentStore) {
    this.#store = store;
  }

  async listSaved({ game }: Library): Promise<GameDetails["forces"]> {
    return (await this.#store.list())
      .filter((listing) => listing.game === game.id)
      .map(({ id, name, summary }) => ({ id: SAVED + id, name, summary, saved: true }));
  }

  async read(library: Library, id: string): Promise<SavedForce> {
    const { shelf, stock, game } = library;
    if (!id.startsWith(SAVED)) {
      const shipped = requireName("force", id, shelf.ids("forces"));
      return { id: shipped, revision: 0, force: shelf.read("forces", shipped, stock.forces) };
    }
    const stored = await this.#store.read(id.slice(SAVED.length));
    if (stored?.game !== game.id) throw noSuchForce();
    const source = { file: "The saved force", data: JSON.parse(stored.json), lineOf: () => undefined };
    return { id, revision: stored.revision, force: readForce(library, source) };
  }

  /** A saved force is given whole, and any other id is left as it is. */
  async resolve(library: Library, id: string | null): Promise<Force | string | null> {
    return id?.startsWith(SAVED) ? (await this.read(library, id)).force : id;
  }

  async create(library: Library, force: Force): Promise<SavedForce> {
    return { id: SAVED + (await saving(this.#store.create(documentOf(library, force)))), revision: 1, force };
  }

  async update(library: Library, { id, revision, force }: SavedForce): Promise<SavedForce> {
    const current = await this.read(library, id);
    if (current.revision === 0) throw new Refusal(400, "A ready-made force cannot be changed: save a copy.");
    if (!(await saving(this.#store.update(id.slice(SAVED.length), revision, documentOf(library, force))))) {
      throw new Refusal(409, "This has been changed in another window. Save a copy to keep your changes.");
    }
    return { id, revision: revision + 1, force };
  }

  async delete(id: string): Promise<void> {
    if (!id.startsWith(SAVED) || !(await this.#store.delete(id.slice(SAVED.length)))) throw noSuchForce();
  }
}

/** A force may be saved as a draft, but is seated only under rules that allow it. */
export function refuseIllegal(game: Game, force: Force, setup: Setup, rules: RuleChoices): void {
  const problems = game.appraise?.(force, rules, game.budgetIn?.(setup)).problems ?? [];
  if (problems.length > 0)
    throw new InputError(`${force.name} is not legal under these rules. ${problems.join(" ")}`);
}

function documentOf({ game }: Library, force: Force): DocumentWrite {
  const { name, summary = "" } = force;
  return { game: game.id, name, summary, content: { version: FILE_VERSION, ...force } };
}

function noSuchForce(): Refusal {
  return new Refusal(404, "There is no such saved force here. It may have been deleted.");
}

type ForceRequest = FastifyRequest<{ Params: { game: string; id: string } }>;

export function addForceRoutes(
  app: FastifyInstance,
  { forces, libraries }: { forces: Forces; libraries: Libraries },
): void {
  app.post("/api/games/:game/forces", async ({ params, body }: ForceRequest) => {
    const library = await libraries.open(params.game);
    return forces.create(library, readData(body, z.strictObject({ force: library.stock.forces })).force);
  });

  app.post("/api/games/:game/forces/import", async ({ params, body }: ForceRequest) => {
    const library = await libraries.open(params.game);
    const { name, text } = sentText(body);
    return forces.create(library, readForce(library, parseYaml(text, name)));
  });

  app.get("/api/games/:game/forces/:id", async ({ params }: ForceRequest) =>
    forces.read(await libraries.open(params.game), params.id),
  );

  app.put("/api/games/:game/forces/:id", async ({ params, body }: ForceRequest) => {
    const library = await libraries.open(params.game);
    const sent = readData(body, z.strictObject({ force: library.stock.forces, revision: z.int() }));
    return forces.update(library, { id: params.id, ...sent });
  });

  app.delete("/api/games/:game/forces/:id", async ({ params }: ForceRequest) => {
    await forces.delete(params.id);
    return {};
  });

  app.get("/api/games/:game/forces/:id/download", async ({ params }: ForceRequest, reply) => {
    const library = await libraries.open(params.game);
    const { force } = await forces.read(library, params.id);
    asDownload(reply, force.name, "yaml");
    return forceText(library, force);
  });
}
