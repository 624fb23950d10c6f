/** The links that the host hands out. */
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { LinkHolder, Snapshot } from "../../server/protocol.ts";
import { messageOf } from "../api.ts";
import { addressOf, linksKept } from "../table/remembered.ts";
import { CopyLink } from "../ui/copy-link.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Alert } from "../ui/page.tsx";
import { seatName } from "../ui/seats.tsx";
import { onlineApi } from "./api.ts";

interface Link {
  /** Undefined if there is none, or it was made in another browser. */
  token: string | undefined;
  issue(): void;
  error: string | undefined;
}

/** One that `isNeeded` is made at once, unless it has been already. */
function useLink({ id, links }: Snapshot, holder: LinkHolder, isNeeded = false): Link {
  const [token, setToken] = useState(linksKept(id)[holder]);
  const [error, setError] = useState<string>();
  const issue = (): void => {
    setError(undefined);
    onlineApi.issueLink(id, holder).then(setToken, (cause: unknown) => setError(messageOf(cause)));
  };
  const issueIfNeeded = useEffectEvent(() => isNeeded && !token && !links.includes(holder) && issue());
  useEffect(() => void issueIfNeeded(), []);
  return { token, issue, error };
}

export function Invitation({ snapshot, seat }: { snapshot: Snapshot; seat: number }): ReactNode {
  const { id, seats } = snapshot;
  const isEmpty = seats[seat]?.isEmpty;
  const { token, issue, error } = useLink(snapshot, seat, isEmpty);
  const [isConfirming, setConfirming] = useState(false);
  const name = seatName(seats, seat);
  return (
    <>
      {isEmpty && token && (
        <CopyLink label={`Invitation for ${name}`} link={location.origin + addressOf({ id, token })} />
      )}
      <button
        type="button"
        className="button quiet"
        aria-label={`New link for ${name}`}
        onClick={isEmpty ? issue : () => setConfirming(true)}
      >
        New link
      </button>
      <Alert>{error}</Alert>
      {isConfirming && (
        <Confirm
          title={`Replace the link for ${name}?`}
          action="Replace it"
          onConfirm={issue}
          onClose={() => setConfirming(false)}
        >
          <p>
            Their present link stops working, and they must join again with the new one. Everyone is told.
          </p>
        </Confirm>
      )}
    </>
  );
}

export function OnlookerLinks({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { id, links, hasBegun } = snapshot;
  const spectators = useLink(snapshot, "spectators");
  const club = useLink(snapshot, "club", !hasBegun);
  const verb = (holder: LinkHolder): string => (links.includes(holder) ? "Replace" : "Make");
  return (
    <>
      <section className="stack tight">
        <h3>Club night</h3>
        <p className="muted">
          The big screen shows the public board, and a QR code for taking a seat or watching.
        </p>
        <div className="row">
          {club.token && (
            <a
              className={hasBegun ? "button" : "button primary"}
              href={addressOf({ id, token: club.token }, "?screen")}
              target="_blank"
              rel="noreferrer"
            >
              Open the big screen
            </a>
          )}
          <button type="button" className={club.token ? "button quiet" : "button"} onClick={club.issue}>
            {verb("club")} the QR code
          </button>
        </div>
        <Alert>{club.error}</Alert>
      </section>
      <section className="stack tight onlookers">
        <h3>Spectators</h3>
        <p className="muted">They see the public board and the chat, and no secrets.</p>
        <div className="row">
          {spectators.token && (
            <CopyLink
              label="Spectators' link"
              link={location.origin + addressOf({ id, token: spectators.token })}
            />
          )}
          <button
            type="button"
            className={spectators.token ? "button quiet" : "button"}
            onClick={spectators.issue}
          >
            {verb("spectators")} the spectators' link
          </button>
        </div>
        <Alert>{spectators.error}</Alert>
      </section>
    </>
  );
}

export function ReachWarning(): ReactNode {
  if (!/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)) return null;
  return (
    <p className="card caution">
      Links to {location.hostname} work only on this computer. For others to join, start the server with{" "}
      <code>--host 0.0.0.0</code> or <code>--url</code>, and open the host's link that it prints.
    </p>
  );
}
