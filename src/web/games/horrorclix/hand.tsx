import type { ReactNode } from "react";
import { Button, Dialog, DialogTrigger, Heading, Popover } from "react-aria-components";
import type { Twist } from "../../../games/horrorclix/model/content.ts";
import { isOnMap, nameOf } from "../../../games/horrorclix/model/monsters.ts";
import { playerAt } from "../../../games/horrorclix/model/state.ts";
import { KeyButton } from "../../table/buttons.tsx";
import { Card } from "../../table/card.tsx";
import { Toggle } from "../../ui/fields.tsx";
import { isMoment, playsOf } from "./offers.ts";
import { type Props, sceneOf } from "./scene.ts";
import { TwistFace } from "./twist-face.tsx";

export function Hand(props: Props & { seat: number }): ReactNode {
  const scene = sceneOf(props);
  const twists = playerAt(scene, props.seat).crypt.flatMap((id) => scene.content.twists.get(id) ?? []);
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
        <TwistFace twist={twist} />
        {plays.length > 0 && isMoment(decision?.prompt) && <span className="twist-text">{twist.text}</span>}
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
