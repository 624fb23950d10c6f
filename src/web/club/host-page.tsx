import "./club.css";
import { type ReactNode, useState } from "react";
import { Alert, Page, Trouble } from "../ui/page.tsx";
import { clubApi } from "./api.ts";
import { useCaller } from "./caller.ts";
import { Members } from "./members.tsx";
import { useAttempt } from "./use-attempt.ts";
import { WebhookForm } from "./webhook-form.tsx";

export function HostPage(): ReactNode {
  const caller = useCaller();
  if (caller.role !== "host")
    return <Trouble message="This page is for the host, and takes the host's link." />;
  return (
    <Page title="Hosting">
      <h1>Hosting</h1>
      {caller.isPrivate && (
        <p className="card">
          Only this computer can reach this server, so links will not work for anybody else. To let others in,
          start it with <code>houserules serve --host 0.0.0.0</code>.
        </p>
      )}
      <Members />
      <WebhookForm />
      {!caller.isPrivate && <HostBrowsers />}
    </Page>
  );
}

function HostBrowsers(): ReactNode {
  const { attempt, error } = useAttempt();
  const [isDone, setIsDone] = useState(false);
  return (
    <section className="stack tight">
      <h2>Your own link</h2>
      <p className="muted">
        The server prints a new host's link each time it starts, and the one before stops working. A browser
        that has opened one stays signed in.
      </p>
      <div className="row">
        <button
          type="button"
          className="button"
          onClick={() => attempt(() => clubApi.signOutOthers().then(() => setIsDone(true)))}
        >
          Sign out my other browsers
        </button>
        <span role="status">{isDone && "Only this browser is signed in now."}</span>
      </div>
      <Alert>{error}</Alert>
    </section>
  );
}
