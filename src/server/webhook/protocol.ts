export type Service = "discord" | "slack" | "ntfy";

/** PUT /api/webhook sets it, DELETE removes it, and POST /api/webhook/test sends a message through it. */
export interface WebhookSetting {
  service: Service;
  url: string;
}

/** GET /api/webhook. Whoever has the whole URL can post to it, so it is never sent back. */
export interface WebhookStatus {
  set: { service: Service; host: string } | null;
  /** Why the latest message did not arrive. */
  trouble: string | null;
}
