import type { ClubMember, IssuedLink } from "../../server/club/protocol.ts";
import type { Caller } from "../../server/protocol.ts";
import type { WebhookSetting, WebhookStatus } from "../../server/webhook/protocol.ts";
import { call } from "../api.ts";

export const clubApi = {
  enter: (token: string): Promise<Caller> => call("POST", "session", { token }),
  leave: (): Promise<unknown> => call("DELETE", "session"),
  signOutOthers: (): Promise<unknown> => call("DELETE", "session/others"),
  members: (): Promise<ClubMember[]> => call("GET", "members"),
  add: (name: string): Promise<IssuedLink> => call("POST", "members", { name }),
  reissue: (id: string): Promise<IssuedLink> => call("POST", `members/${id}/link`),
  remove: (id: string): Promise<unknown> => call("DELETE", `members/${id}`),
};

export const webhookApi = {
  read: (): Promise<WebhookStatus> => call("GET", "webhook"),
  set: (setting: WebhookSetting): Promise<WebhookStatus> => call("PUT", "webhook", setting),
  remove: (): Promise<WebhookStatus> => call("DELETE", "webhook"),
  test: (): Promise<WebhookStatus> => call("POST", "webhook/test"),
};
