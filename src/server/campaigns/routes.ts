import type { FastifyInstance, FastifyRequest } from "fastify";
import * as z from "zod";
import { DiceWanted } from "../../engine/campaign/dice.ts";
import { Ledger } from "../../engine/campaign/ledger.ts";
import type { CampaignState } from "../../engine/campaign/record.ts";
import { longText, shortText } from "../../engine/content/schemas.ts";
import type { Libraries } from "../../formats/libraries.ts";
import { readData } from "../../formats/reading/read.ts";
import { campaignText, keptRolls, MOST_CAMPAIGN_BYTES } from "../../formats/saves/campaign-file.ts";
import { stepSchema, typedFaces } from "../../formats/saves/campaign-steps.ts";
import { FOR_MEMBERS } from "../http/access.ts";
import { asDownload, sentText } from "../http/transfers.ts";
import { changes, countInAddress } from "../requests.ts";
import { player } from "../sitting/seating.ts";
import type { Tables } from "../tables/tables.ts";
import { type Campaigns, viewOf } from "./campaigns.ts";
import { resultOf, startGame } from "./games.ts";
import { entryBy, handOver } from "./owners.ts";
import type {
  CampaignTable,
  CorrectionReply,
  EntryReply,
  EntryRequest,
  NewCampaign,
  OwnerRequest,
} from "./protocol.ts";

type ById = FastifyRequest<{ Params: { id: string } }>;

const newCampaign: z.ZodType<NewCampaign> = z.strictObject({
  game: shortText,
  name: shortText,
  ruleSet: shortText.optional(),
  changes: changes.optional(),
});

const entryRequest: z.ZodType<EntryRequest> = z
  .strictObject({
    revision: z.int(),
    step: z.unknown().optional(),
    table: shortText.optional(),
    note: longText.optional(),
    dice: typedFaces.optional(),
    ownDice: z.boolean().optional(),
  })
  .refine(({ step, table }) => (step === undefined) !== (table === undefined), "Give a step or a table.");

const correctionRequest = z.strictObject({
  revision: z.int(),
  step: z.unknown().optional(),
  dice: keptRolls.optional(),
  struck: z.boolean().optional(),
  note: longText.optional(),
});

const campaignTable: z.ZodType<CampaignTable> = z.strictObject({
  scenario: shortText,
  seats: z.array(shortText.nullable()).max(50),
  players: z.array(player).max(50).optional(),
  ownDice: z.boolean().optional(),
});

const ownerRequest: z.ZodType<OwnerRequest> = z.strictObject({
  revision: z.int(),
  member: shortText,
  owner: shortText.nullable(),
});

const entryParams = z.object({ number: countInAddress });

export function addCampaignRoutes(
  app: FastifyInstance,
  { campaigns, tables, libraries }: { campaigns: Campaigns; tables: Tables; libraries: Libraries },
): void {
  app.get("/api/campaigns", FOR_MEMBERS, () => campaigns.list());

  app.post("/api/campaigns", async ({ body }) => {
    const { game, name, ruleSet, changes } = readData(body, newCampaign);
    const library = await libraries.open(game);
    const { choices } = library.rules(ruleSet, changes);
    return { id: await campaigns.create(Ledger.start(library.game, name, choices)) };
  });

  app.post("/api/campaigns/import", { bodyLimit: MOST_CAMPAIGN_BYTES * 1.5 }, ({ body }) =>
    campaigns.import(sentText(body).text),
  );

  app.get("/api/campaigns/:id", FOR_MEMBERS, async ({ params }: ById) =>
    viewOf(await campaigns.open(params.id)),
  );

  app.delete("/api/campaigns/:id", async ({ params }: ById) => {
    await campaigns.delete(params.id);
    return {};
  });

  app.get("/api/campaigns/:id/download", async ({ params }: ById, reply): Promise<string> => {
    const { record } = (await campaigns.open(params.id)).ledger;
    asDownload(reply, `${record.name} campaign`, "json");
    return campaignText(record);
  });

  app.post(
    "/api/campaigns/:id/entries",
    FOR_MEMBERS,
    async ({ params, body, caller }: ById): Promise<EntryReply> => {
      const { revision, step, table, note, dice, ownDice } = readData(body, entryRequest);
      const open = await campaigns.open(params.id, revision);
      const entry =
        table === undefined
          ? { step: readData(step, stepSchema(open.library)) }
          : await resultOf(tables, open, table);
      try {
        const newDice = { typed: dice, random: ownDice ? null : open.random };
        open.ledger.add(entryBy(caller, open, { ...entry, note }), newDice, new Date().toISOString());
      } catch (error) {
        if (error instanceof DiceWanted) return { wanted: error.roll };
        throw error;
      }
      return { campaign: await campaigns.save(open) };
    },
  );

  app.get("/api/campaigns/:id/entries/:number", async ({ params }: ById): Promise<CampaignState> => {
    const { number } = readData(params, entryParams);
    const { ledger } = await campaigns.open(params.id);
    ledger.entry(number);
    return ledger.state(number - 1);
  });

  app.put("/api/campaigns/:id/entries/:number", async ({ params, body }: ById): Promise<CorrectionReply> => {
    const { revision, step, ...rest } = readData(body, correctionRequest);
    const open = await campaigns.open(params.id, revision);
    const corrected = step === undefined ? undefined : readData(step, stepSchema(open.library));
    return campaigns.correct(open, readData(params, entryParams).number, { ...rest, step: corrected });
  });

  app.put("/api/campaigns/:id/owners", async ({ params, body }: ById) => {
    const { revision, member, owner } = readData(body, ownerRequest);
    const open = await campaigns.open(params.id, revision);
    handOver(open, member, owner);
    return campaigns.save(open);
  });

  app.get("/api/campaigns/:id/tables", FOR_MEMBERS, async ({ params }: ById) => {
    const { open } = (await campaigns.open(params.id)).ledger.record;
    return (await tables.list()).filter(({ id }) => open.some(({ table }) => table === id));
  });

  app.post("/api/campaigns/:id/tables", async ({ params, body }: ById) => {
    const wanted = readData(body, campaignTable);
    return { id: await startGame(campaigns, tables, await campaigns.open(params.id), wanted) };
  });
}
