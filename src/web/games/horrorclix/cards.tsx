/** Plot twists: choosing them, holding them, and those in play. */
import type { ReactNode } from "react";
import { Button, Dialog, DialogTrigger, Heading, Popover } from "react-aria-components";
import type { Twist } from "../../../games/horrorclix/model/content.ts";
import { isOnMap, nameOf } from "../../../games/horrorclix/model/monsters.ts";
import { playerAt, type Scene } from "../../../games/horrorclix/model/state.ts";
import { KeyButton } from "../../table/buttons.tsx";
import { Card } from "../../table/card.tsx";
import type { Decision } from "../../table/contract.ts";
import { Toggle } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { playsOf } from "./offers.ts";
import { iconOf, type Props, sceneOf } from "./scene.ts";

const KINDS = { twist: undefined, clock: "Ticking clock", subplot: "Subplot" };

function twistsOf({ content }: Scene, ids: readonly string[]): Twist[] {
  return ids.flatMap((id) => content.twists.get(id) ?? []);
}

function Face({ twist }: { twist: Twist }): ReactNode {
  return (
    <>
      <Icon outline={iconOf(twist)} />
      <strong>{twist.name}</strong>
    </>
  );
}

/** Takes the board's place while a crypt is being filled. */
export function CryptBuilder({ scene, decision }: { scene: Scene; decision: Decision }): ReactNode {
  const { options, seat } = decision.prompt;
  const { crypt } = playerAt(scene, seat);
  const isOffered = (id: string): boolean => options.some(({ key }) => key === id);
  const shown = [...scene.content.twists.values()].filter(({ id }) => isOffered(id) || crypt.includes(id));
  return (
    <div className="crypt-builder">
      {shown.map((twist) => (
        <button
          key={twist.id}
          type="button"
          className="twist"
          aria-pressed={crypt.includes(twist.id)}
          disabled={!isOffered(twist.id)}
          onClick={() => decision.choose(twist.id)}
        >
          <Face twist={twist} />
          {KINDS[twist.kind] && <span className="badge">{KINDS[twist.kind]}</span>}
          <span className="twist-text">{twist.text}</span>
        </button>
      ))}
    </div>
  );
}

export function Hand(props: Props & { seat: number }): ReactNode {
  const scene = sceneOf(props);
  const twists = twistsOf(scene, playerAt(scene, props.seat).crypt);
  if (twists.length === 0) return null;
  return (
    <Card title="Your crypt">
      <ul className="hand">
        {twists.map((twist) => (
          <li key={twist.id}>
            <HeldCard {...props} twist={twist} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

function HeldCard({ twist, seat, ...props }: Props & { twist: Twist; seat: number }): ReactNode {
  const { decision, armed, arm } = props;
  const scene = sceneOf(props);
  const plays = playsOf(decision, twist.id);
  const rivals = twist.when?.startsWith("opponent-")
    ? scene.state.monsters.filter((monster) => monster.owner !== seat && isOnMap(monster))
    : [];
  const keys = rivals.map(({ id }) => `${twist.id}:${id}`);
  const setArmed = (some: readonly string[], on: boolean): void =>
    arm([...armed.filter((key) => !some.includes(key)), ...(on ? some : [])]);
  const status =
    plays.length > 0 ? "Play now" : keys.some((key) => armed.includes(key)) ? "Armed" : undefined;
  return (
    <DialogTrigger>
      <Button className={plays.length > 0 ? "twist playable" : "twist"}>
        <Face twist={twist} />
        {status && <span className="twist-status">{status}</span>}
      </Button>
      <Popover className="popover">
        <Dialog className="explanation stack tight">
          {({ close }) => (
            <>
              <Heading slot="title">{twist.name}</Heading>
              <p>{twist.text}</p>
              {plays.map(({ keys: answers, label }) => (
                <KeyButton
                  key={label}
                  primary
                  onPress={() => {
                    close();
                    decision?.choose(...answers);
                  }}
                >
                  Play {label}
                </KeyButton>
              ))}
              {rivals.length > 0 && (
                <>
                  <p className="muted">
                    {twist.when === "opponent-move" && "You are not asked after every move. "}
                    Armed, it is played for you at its first chance against:
                  </p>
                  {rivals.length > 1 && (
                    <Toggle
                      label="Anyone"
                      value={keys.every((key) => armed.includes(key))}
                      onChange={(on) => setArmed(keys, on)}
                    />
                  )}
                  {rivals.map((rival, at) => (
                    <Toggle
                      key={rival.id}
                      label={nameOf(scene, rival)}
                      value={armed.includes(keys[at] ?? "")}
                      onChange={(on) => setArmed(keys.slice(at, at + 1), on)}
                    />
                  ))}
                </>
              )}
            </>
          )}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}

export function CardsInPlay({ scene }: { scene: Scene }): ReactNode {
  const { players, clock } = scene.state;
  const subplots = players.flatMap(({ subplot }, seat) =>
    subplot
      ? {
          id: subplot.card,
          note: [scene.content.scenario.seats[seat]?.force.name, subplot.archetype]
            .filter(Boolean)
            .join(": "),
          seat,
        }
      : [],
  );
  const cards = [...(clock ? [{ id: clock, note: KINDS.clock, seat: -1 }] : []), ...subplots];
  if (cards.length === 0) return null;
  return (
    <ul className="in-play" aria-label="Cards in play">
      {cards.map(({ id, note, seat }) => (
        <li key={seat}>
          <details>
            <summary>
              <strong>{scene.content.twists.get(id)?.name}</strong> <span className="muted">({note})</span>
            </summary>
            {scene.content.twists.get(id)?.text}
          </details>
        </li>
      ))}
    </ul>
  );
}
