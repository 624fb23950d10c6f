import "./settings-dialog.css";
import type { ReactNode } from "react";
import type { Asking, GameDetails, Snapshot } from "../../server/protocol.ts";
import type { Session } from "../table/session.ts";
import type { Speed } from "../table/use-playback.ts";
import type { Tips } from "../tips/use-tips.ts";
import { Dialog } from "../ui/dialog.tsx";
import { optionsFrom, Select, Toggle } from "../ui/fields.tsx";
import { DownloadButton } from "./download-button.tsx";

const SPEED_NAMES = optionsFrom<Speed>({ slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" });

const ASKING_NAMES = optionsFrom<Asking>({
  always: "Always ask",
  "when-it-helps": "Ask when it could help",
  never: "Never ask",
});

const KEYS = [
  ["Tab", "Reach the board, the buttons and the log"],
  ["Arrows", "Move among the pieces and places on the board"],
  ["N", "Go to the next piece that you can pick"],
  ["Enter", "Pick it"],
  ["Esc", "Back out"],
  ["1–9, letters", "Press the button that shows them"],
  ["+ − 0", "Zoom in, out, or to the whole board"],
  ["Shift+arrows", "Pan"],
];

interface SettingsProps {
  session: Session;
  snapshot: Snapshot;
  game: GameDetails;
  speed: Speed;
  tips: Tips;
  onSpeed(speed: Speed): void;
  onClose(): void;
}

export function SettingsDialog({
  session,
  snapshot,
  game,
  speed,
  tips,
  onSpeed,
  onClose,
}: SettingsProps): ReactNode {
  const playing = snapshot.viewer !== null && !snapshot.outcome;
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Select label="Playback speed" value={speed} options={SPEED_NAMES} onChange={onSpeed} />
      <div className="row">
        <div className="push">
          <Toggle label="Show tips" value={tips.areOn} onChange={tips.setOn} />
        </div>
        <button type="button" className="button quiet" disabled={!tips.hasSeenAny} onClick={tips.startAgain}>
          Start the tips again
        </button>
      </div>
      {playing && (
        <Toggle
          label="Our own dice: enter the faces that we roll"
          value={snapshot.ownDice}
          onChange={(ownDice) => session.send({ type: "set-own-dice", ownDice })}
        />
      )}
      {playing && game.interruptions.length > 0 && (
        <section className="stack tight">
          <h3 className="eyebrow">When you could interrupt</h3>
          {game.interruptions.map(({ id, name }) => (
            <Select
              key={id}
              label={name}
              value={snapshot.asking[id] ?? "when-it-helps"}
              options={ASKING_NAMES}
              onChange={(asking) => session.send({ type: "set-asking", interruption: id, asking })}
            />
          ))}
        </section>
      )}
      <section>
        <h3 className="eyebrow">Keys</h3>
        <dl className="keys">
          {KEYS.map(([key, meaning]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd className="muted">{meaning}</dd>
            </div>
          ))}
        </dl>
      </section>
      {snapshot.canDownload && (
        <div className="row">
          <DownloadButton table={snapshot.id}>Download the game so far</DownloadButton>
        </div>
      )}
    </Dialog>
  );
}
