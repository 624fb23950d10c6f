import { type ReactNode, type SyntheticEvent, useState } from "react";
import { useLocation } from "wouter";
import type { GameDetails } from "../../server/protocol.ts";
import { messageOf, tableToken } from "../api.ts";
import { addressOf, keepSeat } from "../table/remembered.ts";
import type { SessionState } from "../table/session.ts";
import { Select } from "../ui/fields.tsx";
import { useRemembered } from "../ui/hooks.ts";
import { Alert, Page } from "../ui/page.tsx";
import { SeatLabel } from "../ui/seats.tsx";
import { onlineApi } from "./api.ts";
import { RulesSummary } from "./rules-summary.tsx";

interface JoinProps {
  state: SessionState;
  game: GameDetails;
  onWatch(): void;
}

/** The value of the force that the seat already has. */
const AS_SEATED = "";

export function JoinPage({ state: { snapshot, setup }, game, onWatch }: JoinProps): ReactNode {
  const { id, seats, mayClaim, hasBegun } = snapshot;
  const [, navigate] = useLocation();
  const [person, setPerson] = useRemembered("name", "");
  const [picked, pick] = useState<number>();
  const [force, setForce] = useState(AS_SEATED);
  const [status, setStatus] = useState<{ isSending?: true; error?: string }>({});
  const seat = mayClaim.find((each) => each === picked) ?? mayClaim[0] ?? 0;

  async function join(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setStatus({ isSending: true });
    try {
      const { token } = await onlineApi.join(id, { seat, person, force: (!hasBegun && force) || undefined });
      keepSeat({ id, token, invitation: tableToken() });
      navigate(addressOf({ id, token }), { replace: true });
    } catch (error) {
      setStatus({ error: messageOf(error) });
    }
  }

  return (
    <Page title={`Join a game of ${game.name}`}>
      <div className="one-column stack">
        <div className="stack tight">
          <h1>
            {game.name}: {setup.name}
          </h1>
          <p className="muted">{setup.summary}</p>
        </div>
        <form className="card stack" onSubmit={join}>
          <fieldset className="stack tight">
            <legend>
              <h2>Take a seat</h2>
            </legend>
            {[...seats.keys()].map((each) => (
              <label key={each} className="seat-choice">
                <input
                  type="radio"
                  name="seat"
                  disabled={!mayClaim.includes(each)}
                  checked={each === seat}
                  onChange={() => pick(each)}
                />
                <SeatLabel seats={seats} seat={each} />
              </label>
            ))}
          </fieldset>
          <label className="field">
            <span>Your name</span>
            <input
              required
              maxLength={30}
              pattern=".*\S.*"
              autoComplete="nickname"
              value={person}
              onChange={({ target }) => setPerson(target.value)}
            />
          </label>
          {!hasBegun && (
            <div className="stack tight">
              <Select
                label="Your force"
                value={force}
                options={[
                  { id: AS_SEATED, name: seats[seat]?.name ?? "" },
                  ...game.forces.filter(({ name }) => name !== seats[seat]?.name),
                ]}
                onChange={setForce}
              />
              <p className="muted">
                {
                  game.forces.find((each) => (force ? each.id === force : each.name === seats[seat]?.name))
                    ?.summary
                }
              </p>
            </div>
          )}
          <Alert>{status.error}</Alert>
          <div className="row">
            <button type="submit" className="button primary large" disabled={status.isSending}>
              Join the game
            </button>
            <button type="button" className="button quiet" onClick={onWatch}>
              Just watch
            </button>
          </div>
        </form>
        <RulesSummary game={game} rules={snapshot.rules} />
      </div>
    </Page>
  );
}
