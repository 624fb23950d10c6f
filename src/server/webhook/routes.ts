import type { FastifyInstance } from "fastify";
import { readData } from "../../formats/reading/read.ts";
import type { WebhookStatus } from "./protocol.ts";
import { type Webhook, webhookSetting } from "./webhook.ts";

export function addWebhookRoutes(app: FastifyInstance, { webhook }: { webhook: Webhook }): void {
  const statusAfter = (work: Promise<void>): Promise<WebhookStatus> => work.then(() => webhook.status);

  app.get("/api/webhook", async () => webhook.status);
  app.put("/api/webhook", ({ body }) => statusAfter(webhook.set(readData(body, webhookSetting))));
  app.delete("/api/webhook", () => statusAfter(webhook.set(null)));
  app.post("/api/webhook/test", ({ protocol, host }) =>
    statusAfter(webhook.say("Houserules will say here whose turn it is.", `${protocol}://${host}`)),
  );
}
