import cards from "icon:card-random";
import flag from "icon:checkered-flag";
import type { ReactNode } from "react";
import { counted } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { tokensOf } from "../../../games/horrorclix/model/course.ts";
import { nameOf } from "../../../games/horrorclix/model/monsters.ts";
import { victimValue } from "../../../games/horrorclix/model/score.ts";
import { playerAt, type Scene } from "../../../games/horrorclix/model/state.ts";
import { AREAS } from "../../../games/horrorclix/terms/corners.ts";
import { Card } from "../../table/card.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Portrait } from "../clix/base.tsx";
import { subjectOf } from "../clix/playback.tsx";
import { CardsInPlay } from "./cards-in-play.tsx";
import { Hand } from "./hand.tsx";
import { MonsterCard } from "./monster-card.tsx";
import { baseOf, findMonster, isRace, type Props, sceneOf } from "./scene.ts";

export function Panel(props: Props): ReactNode {
  const { decision, playing, selected, viewer, rules, view } = props;
  const scene = sceneOf(props);
  const wanted = [selected, decision ? decision.prompt.subject : subjectOf(playing?.event)];
  const monster =
    wanted.map((id) => findMonster(scene, id)).find(Boolean) ??
    view.monsters.find(({ owner }) => owner === (viewer ?? view.active));
  const seats = [...view.order, ...scene.content.seats.filter((seat) => !view.order.includes(seat))];
  return (
    <>
      {monster && <MonsterCard scene={scene} monster={monster} rules={rules} />}
      {viewer !== null && <Hand {...props} seat={viewer} />}
      <Card title="Order this round">
        <ol className={seats.length > 4 ? "runners many" : "runners"}>
          {seats.map((seat) => (
            <Runner key={seat} {...props} seat={seat} />
          ))}
        </ol>
        {!isRace(rules) && (
          <p className="muted scoring">
            A victim scores {victimValue(scene)}, and a kill the monster's cost. The last round is{" "}
            {props.setup.rounds}.
          </p>
        )}
        <CardsInPlay scene={scene} />
      </Card>
    </>
  );
}

function Runner({ seat, ...props }: Props & { seat: Seat }): ReactNode {
  const scene = sceneOf(props);
  const { monsters, active, round } = scene.state;
  const { crypt } = playerAt(scene, seat);
  const racing = isRace(props.rules);
  return (
    <li aria-current={(round > 0 && seat === active) || undefined}>
      {monsters
        .filter(({ owner }) => owner === seat)
        .map((monster) => (
          <button
            key={monster.id}
            type="button"
            className={monster.status}
            title={nameOf(scene, monster)}
            aria-label={`See the card of ${nameOf(scene, monster)}`}
            onClick={() => props.select(monster.id)}
          >
            <Portrait {...baseOf(scene, monster)} />
          </button>
        ))}
      <span className="runner-name">{racing && props.seats[seat]?.name}</span>
      {racing && <Tokens scene={scene} seat={seat} />}
      <span
        className="muted crypt-count"
        role="img"
        title="Cards in the crypt"
        aria-label={`${counted(crypt.length, "card")} in the crypt`}
      >
        <Icon outline={cards} /> {crypt.length}
      </span>
    </li>
  );
}

/** The corners that a racer has, and the one that it needs next. */
function Tokens({ scene, seat }: { scene: Scene; seat: Seat }): ReactNode {
  const tokens = tokensOf(scene, seat);
  const next =
    tokens < AREAS
      ? `corner ${tokens + 1} is next`
      : tokens === AREAS
        ? "heading for the finish"
        : "finished";
  return (
    <span
      className="scoring-tokens"
      role="img"
      aria-label={`${counted(Math.min(tokens, AREAS), "token")}, ${next}`}
    >
      {[1, 2, 3, 4, 5].map((corner) => (
        <span key={corner} className={corner <= tokens ? "held" : corner === tokens + 1 ? "next" : undefined}>
          {corner > AREAS ? <Icon outline={flag} /> : corner}
        </span>
      ))}
    </span>
  );
}
