import type { Viewer } from "../../engine/table.ts";
import type { Bookmark, Outline, Presence, ServerMessage } from "../protocol.ts";
import type { Credentials } from "../sitting/party.ts";
import type { Sitting } from "../sitting/sitting.ts";
import { type Outlook, outlineOf, snapshotOf } from "../sitting/snapshot.ts";
import { changesSince, isSameOutline } from "./snapshot-changes.ts";

/** The far end of a socket. */
export interface Listener {
  send(message: ServerMessage): void;
  /** Says why, and hangs up. */
  dismiss(reason: unknown): void;
}

/** One screen's view of a table. It is sent only what has changed for it, so even silence tells no secret. */
export class Watcher {
  readonly credentials: Credentials;
  readonly viewer: Viewer;
  readonly listener: Listener;
  #bookmark: Bookmark;
  #sent: Outline | undefined;
  #presence = "";
  #remarks = 0;

  constructor(credentials: Credentials, viewer: Viewer, bookmark: Bookmark, listener: Listener) {
    this.credentials = credentials;
    this.viewer = viewer;
    this.listener = listener;
    this.#bookmark = bookmark;
  }

  update(sitting: Sitting, outlook: Outlook, presence: Presence): void {
    const outline = outlineOf(sitting, outlook);
    const before = this.#sent;
    if (!before || !isSameOutline(before, outline)) {
      const snapshot = snapshotOf(sitting, outlook, this.#bookmark, outline);
      const followsOn = before && !snapshot.setup && snapshot.log.unseen === undefined;
      this.#sent = outline;
      // Until the game begins its set-up can change, and so is sent each time.
      this.#bookmark = snapshot.hasBegun ? { cursor: snapshot.log.cursor } : {};
      this.listener.send(
        followsOn ? { type: "changes", ...changesSince(before, snapshot) } : { type: "snapshot", snapshot },
      );
    }
    const remarks = sitting.talk.since(this.#remarks);
    this.#remarks = sitting.talk.count;
    if (remarks.length > 0) this.listener.send({ type: "chat", remarks });
    const text = JSON.stringify(presence);
    if (text !== this.#presence) this.listener.send({ type: "presence", presence });
    this.#presence = text;
  }
}
