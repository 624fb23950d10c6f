/** Games played from a campaign: seating its members, and taking the result back. */

import { memberNamed, type NewEntry } from "../../engine/campaign/ledger.ts";
import { InputError } from "../../engine/errors.ts";
import { copyData } from "../../engine/plain-data.ts";
import type { Tables } from "../tables/tables.ts";
import type { Campaigns, OpenCampaign } from "./campaigns.ts";
import type { CampaignTable } from "./protocol.ts";

export async function startGame(
  campaigns: Campaigns,
  tables: Tables,
  open: OpenCampaign,
  wanted: CampaignTable,
): Promise<string> {
  const { library, ledger } = open;
  const { campaign } = ledger;
  const state = ledger.state();
  const members = wanted.seats.map((name) => (name === null ? null : memberNamed(campaign, state, name)));
  const twice = members.find((member, seat) => member && members.indexOf(member) < seat);
  if (twice) throw new InputError(`${twice.name} cannot take two seats.`);
  if (!members.some(Boolean)) throw new InputError(`Seat at least one ${campaign.words.member}.`);

  const setup = library.scenarioFor(
    wanted.scenario,
    members.map((member) => member && campaign.force(member, state.rules)),
  );
  const id = await tables.start(library.game, setup, state.rules, { ...wanted, campaign: open.id });
  ledger.record.open.push({ table: id, seats: members.map((member) => member?.name ?? null) });
  await campaigns.save(open).catch(async (error: unknown) => {
    await tables.delete(id);
    throw error;
  });
  return id;
}

export async function resultOf(tables: Tables, { ledger }: OpenCampaign, table: string): Promise<NewEntry> {
  const { seats } = ledger.openGame(table);
  return (await tables.open(table)).stored.read(({ match: { position } }) => {
    if (!position.isOver) throw new InputError("That game is not over yet.");
    return { table, step: copyData(ledger.campaign.result(position.table, seats)) };
  });
}
