import type { CampaignState } from "../../engine/campaign-record.ts";
import type { Force } from "../../formats/force-file.ts";
import type {
  CampaignSummary,
  CampaignTable,
  CampaignView,
  CorrectionReply,
  CorrectionRequest,
  EntryReply,
  EntryRequest,
  FileSent,
  NewCampaign,
  SavedForce,
} from "../../server/campaigns/protocol.ts";
import { call } from "../api.ts";

export const campaignApi = {
  list: (): Promise<CampaignSummary[]> => call("GET", "campaigns"),
  create: (campaign: NewCampaign): Promise<{ id: string }> => call("POST", "campaigns", campaign),
  import: async (file: File): Promise<{ id: string }> => call("POST", "campaigns/import", await sent(file)),
  read: (id: string): Promise<CampaignView> => call("GET", `campaigns/${id}`),
  remove: (id: string): Promise<unknown> => call("DELETE", `campaigns/${id}`),
  add: (id: string, entry: EntryRequest): Promise<EntryReply> =>
    call("POST", `campaigns/${id}/entries`, entry),
  before: (id: string, number: number): Promise<CampaignState> =>
    call("GET", `campaigns/${id}/entries/${number}`),
  correct: (id: string, number: number, correction: CorrectionRequest): Promise<CorrectionReply> =>
    call("PUT", `campaigns/${id}/entries/${number}`, correction),
  play: (id: string, table: CampaignTable): Promise<{ id: string }> =>
    call("POST", `campaigns/${id}/tables`, table),
  downloadAddress: (id: string): string => `/api/campaigns/${id}/download`,
};

export const forceApi = {
  read: (game: string, id: string): Promise<SavedForce> => call("GET", `games/${game}/forces/${id}`),
  create: (game: string, force: Force): Promise<SavedForce> =>
    call("POST", `games/${game}/forces`, { force }),
  import: async (game: string, file: File): Promise<SavedForce> =>
    call("POST", `games/${game}/forces/import`, await sent(file)),
  update: (game: string, { id, ...saved }: SavedForce): Promise<SavedForce> =>
    call("PUT", `games/${game}/forces/${id}`, saved),
  remove: (game: string, id: string): Promise<unknown> => call("DELETE", `games/${game}/forces/${id}`),
  downloadAddress: (game: string, id: string): string => `/api/games/${game}/forces/${id}/download`,
};

function sent(file: File): Promise<FileSent> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name, base64: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}
