import { type ReactNode, useState } from "react";
import type { RuleChange } from "../../engine/rule-choices.ts";
import { counted } from "../../engine/sentence.ts";
import type { GameDetails } from "../../server/protocol.ts";
import { RuleSwitches } from "../rules/rule-switches.tsx";
import type { Session, SessionState } from "../table/session.ts";
import { isOnline } from "../table/sharing.ts";
import { Dialog } from "../ui/dialog.tsx";

interface RulesDialogProps {
  session: Session;
  state: SessionState;
  game: GameDetails;
  onClose(): void;
}

/** The rules in play, which the players may agree to change between actions. */
export function RulesDialog({ session, state: { snapshot }, game, onClose }: RulesDialogProps): ReactNode {
  const [changes, setChanges] = useState<RuleChange[]>([]);
  const playing = snapshot.viewer !== null && !snapshot.outcome;

  async function agree(): Promise<void> {
    await session.send({ type: "change-rules", changes });
    onClose();
  }

  const footer = (
    <>
      <a href={`/games/${game.id}/rules`} target="_blank" rel="noreferrer" className="push">
        The whole rulebook
      </a>
      {playing && !snapshot.betweenActions && (
        <span className="muted">Rules change only between actions.</span>
      )}
      {playing && (
        <button
          type="button"
          className="button primary"
          disabled={changes.length === 0 || !snapshot.betweenActions}
          onClick={agree}
        >
          {changes.length === 0
            ? "No changes"
            : `${isOnline(snapshot) ? "Ask for" : "Agree to"} ${counted(changes.length, "change")}`}
        </button>
      )}
    </>
  );
  return (
    <Dialog title="Rules in play" wide onClose={onClose} footer={footer}>
      <RuleSwitches
        rules={game.rules}
        base={snapshot.rules}
        changes={changes}
        onChange={playing ? setChanges : undefined}
      />
    </Dialog>
  );
}
