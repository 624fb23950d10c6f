import type { NewStudy, StudySummary, StudyView } from "../../server/lab/protocol.ts";
import { call } from "../api.ts";

export const labApi = {
  list: (): Promise<StudySummary[]> => call("GET", "studies"),
  start: (study: NewStudy): Promise<{ id: string }> => call("POST", "studies", study),
  view: (id: string): Promise<StudyView> => call("GET", `studies/${id}`),
  cancel: (id: string): Promise<StudyView> => call("POST", `studies/${id}/cancel`),
  remove: (id: string): Promise<unknown> => call("DELETE", `studies/${id}`),
};
