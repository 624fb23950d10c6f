import { type Correction, Ledger } from "../../engine/campaign/ledger.ts";
import type { CampaignRecord } from "../../engine/campaign/record.ts";
import { InputError } from "../../engine/errors.ts";
import type { Random } from "../../engine/random.ts";
import { counted } from "../../engine/sentence.ts";
import type { Libraries } from "../../formats/libraries.ts";
import type { Library } from "../../formats/library.ts";
import { readCampaignText, upgradeCampaign } from "../../formats/saves/campaign-file.ts";
import type { DocumentStore, DocumentWrite } from "../../store/document-store.ts";
import type { Chance } from "../chance.ts";
import { Refusal, saving } from "../refusal.ts";
import type { CampaignSummary, CampaignView, CorrectionReply } from "./protocol.ts";

export interface OpenCampaign {
  id: string;
  revision: number;
  library: Library;
  ledger: Ledger;
  /** For a force's name, the id of the club's member who plays it. */
  owners: Map<string, string | null>;
  /** For the dice of the next change. */
  random: Random;
}

/** Owners are stored beside the record, since they would mean nothing in an exported file. */
type StoredCampaign = CampaignRecord & { owners?: Array<[string, string | null]> };

/** Every stored campaign. None is held in memory, so the command line and a server can share them. */
export class Campaigns {
  readonly #store: DocumentStore;
  readonly #libraries: Libraries;
  readonly #chance: Chance;

  constructor(store: DocumentStore, libraries: Libraries, chance: Chance) {
    this.#store = store;
    this.#libraries = libraries;
    this.#chance = chance;
  }

  async list(): Promise<CampaignSummary[]> {
    return (await this.#store.list()).filter(({ game }) => this.#libraries.ids.includes(game));
  }

  create(ledger: Ledger): Promise<string> {
    return saving(this.#store.create(documentOf(ledger)));
  }

  async import(text: string): Promise<{ id: string; wasEdited: boolean }> {
    const { ledger, wasEdited } = await readCampaignText(
      text,
      this.#libraries,
      this.#chance.random("import"),
    );
    return { id: await this.create(ledger), wasEdited };
  }

  /** Given a `revision`, refuses a campaign that has changed since. */
  async open(id: string, revision?: number): Promise<OpenCampaign> {
    const stored = await this.#store.read(id);
    if (!stored) throw noSuchCampaign();
    if (revision !== undefined && revision !== stored.revision) throw overtaken();
    const library = await this.#libraries.open(stored.game);
    const { owners, ...record } = parsed(stored.json);
    const ledger = new Ledger(library.game, upgradeCampaign(library.game, record));
    const random = this.#chance.random(`campaign/${stored.revision}`);
    return { id, revision: stored.revision, library, ledger, owners: new Map(owners), random };
  }

  /** Stores whatever has been done to its ledger. */
  async save({ id, revision, ledger, owners }: OpenCampaign): Promise<CampaignView> {
    const view = viewOf({ id, revision: revision + 1, ledger, owners });
    if (!(await saving(this.#store.update(id, revision, documentOf(ledger, owners))))) throw overtaken();
    return view;
  }

  async correct(open: OpenCampaign, number: number, correction: Correction): Promise<CorrectionReply> {
    const changed = open.ledger.correct(number, correction, open.random, new Date().toISOString());
    return { campaign: await this.save(open), changed };
  }

  async delete(id: string): Promise<void> {
    if (!(await this.#store.delete(id))) throw noSuchCampaign();
  }
}

export function viewOf({
  id,
  revision,
  ledger,
  owners,
}: Pick<OpenCampaign, "id" | "revision" | "ledger" | "owners">): CampaignView {
  const { game, name, entries, open } = ledger.record;
  const { rules, members } = ledger.state();
  return {
    id,
    revision,
    game,
    name,
    words: ledger.campaign.words,
    rules,
    members,
    owners: members.map(({ name }) => owners.get(name) ?? null),
    standings: ledger.campaign.standings(members),
    entries: entries.map(({ patch: _patch, spare: _spare, ...entry }, at) => ({ number: at + 1, ...entry })),
    open,
  };
}

function documentOf(ledger: Ledger, owners: OpenCampaign["owners"] = new Map()): DocumentWrite {
  const { record, campaign } = ledger;
  const members = counted(ledger.state().members.length, campaign.words.member);
  const summary = `${members}, ${counted(record.entries.length, "entry", "entries")}`;
  const content: StoredCampaign = { ...record, owners: [...owners] };
  return { game: record.game, name: record.name, summary, content };
}

function parsed(json: string): StoredCampaign {
  try {
    return JSON.parse(json);
  } catch {
    throw new InputError("This campaign cannot be opened: what is stored of it is damaged.");
  }
}

function noSuchCampaign(): Refusal {
  return new Refusal(404, "There is no such campaign here. It may have been deleted.");
}

function overtaken(): Refusal {
  return new Refusal(409, "Someone else has just changed this campaign. Look it over, then try again.");
}
