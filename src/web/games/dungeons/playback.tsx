/** How events look as they are played back. */
import type { ReactNode } from "react";
import { NOWHERE, type Square, sidesOf } from "../../../boards/square/squares.ts";
import type { GameEvent } from "../../../engine/table.ts";
import type { AttackRoll } from "../../../games/clix/log.ts";
import type { Conversion } from "../../../games/dungeons/base/tokens.ts";
import type { Opening } from "../../../games/dungeons/house/treasure.ts";
import { boardOf } from "../../../games/dungeons/model/map.ts";
import type { Figure, Scene, State } from "../../../games/dungeons/model/state.ts";
import type { Point } from "../../board/use-camera.ts";
import { middleOf, translation } from "../clix/geometry.ts";
import { Callout } from "../clix/marks.tsx";
import { CombatMarks, Fall, subjectOf as figureOf, HitMarks, heldBack, pacer } from "../clix/playback.tsx";
import { OpenChestArt } from "./pieces.tsx";
import { baseOf, type Props } from "./scene.ts";

interface Shapes {
  moved: { piece: string; path: Square[] };
  "trap-attack": { chest: string; targets: AttackRoll["targets"] };
  dodge: { figure: string; evaded: boolean };
  eliminated: { figure: string };
  left: { figure: string };
  appeared: { figures: string[] };
  converted: Conversion;
  "trap-exposed": { chest: string; trap: string | null };
  disarm: { chest: string; disarmed: boolean };
  "chest-opened": Opening;
}

function is<Type extends keyof Shapes>(
  type: Type,
  event: GameEvent | undefined,
): event is GameEvent & Shapes[Type] {
  return event?.type === type;
}

/** The id of the piece that an event is about. */
function subjectOf(event: GameEvent | undefined): string | undefined {
  return is("moved", event) ? event.piece : figureOf(event);
}

/** Whoever the prompt or the playback is about. */
export function actorIdOf({ decision, playing, view }: Props): string | undefined {
  return decision ? decision.prompt.subject : (subjectOf(playing?.event) ?? view.activation?.figure);
}

export function routeOf(event: GameEvent | undefined, piece: string): Square[] | undefined {
  return is("moved", event) && event.piece === piece ? event.path : undefined;
}

export const pace: (event: GameEvent) => number | undefined = pacer({
  placed: 250,
  turn: 350,
  door: 400,
  explored: 450,
  damaged: 800,
  eliminated: 900,
  "trap-exposed": 1200,
  "chest-opened": 1500,
});

/** Holds back what the pending events are yet to do to each figure and token. */
export function partway(before: State, after: State, pending: readonly GameEvent[]): State {
  const due = (id: string, ...types: string[]): boolean =>
    pending.some((event) => types.includes(event.type) && subjectOf(event) === id);
  const departure = (id: string): Square | undefined =>
    pending.flatMap((event) => routeOf(event, id) ?? [])[0];
  const isUnborn = ({ id }: Figure): boolean =>
    pending.some((event) => is("appeared", event) && event.figures.includes(id));
  const leaving = before.figures.filter(({ id }) => due(id, "eliminated", "left"));
  const staying = after.figures.filter(
    (figure) => !isUnborn(figure) && !leaving.some(({ id }) => id === figure.id),
  );
  const figures = heldBack(before.figures, staying, pending, { damaged: ["click"], healed: ["click"] }).map(
    (figure): Figure => ({ ...figure, at: departure(figure.id) ?? figure.at }),
  );
  const unturned = before.tokens.filter(({ id }) =>
    pending.some((event) => is("converted", event) && event.token === id),
  );
  return { ...after, figures: [...figures, ...leaving], tokens: [...after.tokens, ...unturned] };
}

type Remark = [piece: string, tone: "harm" | "help" | "plain", words: string];

function remarksOn(event: GameEvent): Remark[] {
  if (is("dodge", event) && event.evaded) return [[event.figure, "plain", "Dodged"]];
  if (is("left", event)) return [[event.figure, "help", "Out!"]];
  if (is("converted", event)) return [[event.token, "harm", event.count > 0 ? "Spawn!" : "Nothing"]];
  if (is("trap-exposed", event))
    return [[event.chest, event.trap ? "harm" : "help", event.trap ?? "No trap"]];
  if (is("disarm", event))
    return [[event.chest, event.disarmed ? "help" : "harm", event.disarmed ? "Disarmed" : "Sprung!"]];
  if (is("chest-opened", event))
    return [
      [
        event.chest,
        event.loot ? "help" : "harm",
        event.loot ? `${event.loot.name} · ${event.loot.gold} gold` : "Trap!",
      ],
    ];
  return [];
}

/** Where a piece or a door is, or was before the event. */
function pointOf(scene: Scene, before: State, id: string | undefined): Point | undefined {
  const door = boardOf(scene).doors.find((each) => each.id === id);
  if (door) {
    const [a, b] = sidesOf(door.edge);
    return { x: (middleOf(a).x + middleOf(b).x) / 2, y: (middleOf(a).y + middleOf(b).y) / 2 };
  }
  const piece = [scene.state, before]
    .flatMap(({ figures, tokens, chests }) => [...figures, ...tokens, ...chests])
    .find((each) => each.id === id && each.at !== NOWHERE);
  return piece && middleOf(piece.at);
}

export function EventMarks({
  scene,
  playing: { event, before },
}: {
  scene: Scene;
  playing: NonNullable<Props["playing"]>;
}): ReactNode {
  const whereIs = (id: string | undefined): Point | undefined => pointOf(scene, before, id);
  const at = whereIs(is("trap-attack", event) ? event.chest : subjectOf(event));
  const fallen = is("eliminated", event) ? before.figures.find(({ id }) => id === event.figure) : undefined;
  return (
    <g className="see-through">
      {at && fallen && (
        <Fall at={at} base={baseOf(scene, fallen)}>
          Eliminated
        </Fall>
      )}
      {at && is("trap-attack", event) && <HitMarks targets={event.targets} at={at} whereIs={whereIs} />}
      {at && <CombatMarks event={event} at={at} whereIs={whereIs} />}
      {is("chest-opened", event) && (
        <g style={{ transform: translation(middleOf(event.at)) }}>
          <OpenChestArt />
        </g>
      )}
      {remarksOn(event).map(([piece, tone, words]) => {
        const point = whereIs(piece);
        return (
          point && (
            <Callout key={piece} at={point} tone={tone}>
              {words}
            </Callout>
          )
        );
      })}
    </g>
  );
}
