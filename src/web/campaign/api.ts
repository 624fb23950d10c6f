import type { CampaignState } from "../../engine/campaign/record.ts";
import type {
  CampaignSummary,
  CampaignTable,
  CampaignView,
  CorrectionReply,
  CorrectionRequest,
  EntryReply,
  EntryRequest,
  NewCampaign,
  OwnerRequest,
} from "../../server/campaigns/protocol.ts";
import type { TableSummary } from "../../server/protocol.ts";
import { call } from "../api.ts";
import { sent } from "../ui/sent-file.ts";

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
  handOver: (id: string, request: OwnerRequest): Promise<CampaignView> =>
    call("PUT", `campaigns/${id}/owners`, request),
  tables: (id: string): Promise<TableSummary[]> => call("GET", `campaigns/${id}/tables`),
  play: (id: string, table: CampaignTable): Promise<{ id: string }> =>
    call("POST", `campaigns/${id}/tables`, table),
  downloadAddress: (id: string): string => `/api/campaigns/${id}/download`,
};
