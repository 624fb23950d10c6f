import { type ReactNode, useState } from "react";
import type { Service } from "../../server/webhook/protocol.ts";
import { optionsFrom, Select, TextField } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Alert } from "../ui/page.tsx";
import { webhookApi } from "./api.ts";
import { useAttempt } from "./use-attempt.ts";

const SERVICES: Record<Service, string> = { discord: "Discord", slack: "Slack", ntfy: "ntfy" };

export function WebhookForm(): ReactNode {
  const { attempt, error, count } = useAttempt();
  const { value: status, error: unread } = useLoaded(String(count), webhookApi.read);
  const [service, setService] = useState<Service>("discord");
  const [url, setUrl] = useState("");
  const [sentAt, setSentAt] = useState<number>();
  return (
    <section className="stack tight">
      <h2>Turn reminders</h2>
      <p className="muted">
        When a game is waiting for somebody who is away, a message to your club's channel says whose turn it
        is. It holds no secret and no link to a seat.
      </p>
      {status?.set && (
        <div className="card row">
          <p className="push">
            <strong>{SERVICES[status.set.service]}</strong>, at {status.set.host}
          </p>
          <span role="status">{sentAt === count && "Sent."}</span>
          <button
            type="button"
            className="button"
            onClick={() => attempt(() => webhookApi.test().then(() => setSentAt(count + 1)))}
          >
            Send a test
          </button>
          <button type="button" className="button quiet" onClick={() => attempt(webhookApi.remove)}>
            Turn off
          </button>
        </div>
      )}
      {status?.set === null && (
        <form
          className="row webhook-form"
          onSubmit={(event) => {
            event.preventDefault();
            void attempt(() => webhookApi.set({ service, url: url.trim() }).then(() => setUrl("")));
          }}
        >
          <Select<Service>
            label="Service"
            value={service}
            options={optionsFrom(SERVICES)}
            onChange={setService}
          />
          <TextField label={service === "ntfy" ? "Topic URL" : "Webhook URL"} value={url} onChange={setUrl} />
          <button type="submit" className="button primary" disabled={url.trim() === ""}>
            Turn on
          </button>
        </form>
      )}
      <Alert>{error ?? unread ?? status?.trouble}</Alert>
    </section>
  );
}
