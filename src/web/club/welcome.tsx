import type { ReactNode } from "react";
import { Link } from "wouter";
import { clubApi } from "./api.ts";
import { useCaller } from "./caller.ts";

/** Tells whoever has come to the home page what they can do here. */
export function Welcome(): ReactNode {
  const caller = useCaller();
  if (caller.role === "visitor") {
    return (
      <p className="card">
        To play here, open the link that the host sent you. If you are the host, open the link that the server
        printed when it started.
      </p>
    );
  }
  return (
    <div className="row">
      {caller.role === "host" ? (
        <Link href="/host" className="button">
          Members and reminders
        </Link>
      ) : (
        <span>
          Welcome, <strong>{caller.name}</strong>. Bring your figures and forces here. The host starts the
          games.
        </span>
      )}
      {!(caller.role === "host" && caller.isPrivate) && (
        <button
          type="button"
          className="button quiet"
          onClick={() => clubApi.leave().finally(() => location.reload())}
        >
          Sign out
        </button>
      )}
    </div>
  );
}
