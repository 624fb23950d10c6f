/** How events look as they are played back. Only their types come from the rules, which stay on the server. */
import type { ReactNode } from "react";
import type { Square } from "../../../boards/square/squares.ts";
import type { EventKind } from "../../../engine/events.ts";
import type { GameEvent } from "../../../engine/table.ts";
import type { sensed } from "../../../games/heroclix/abilities/defenses.ts";
import type { attacked } from "../../../games/heroclix/base/attack-roll.ts";
import type { damaged, healed, knockedOut } from "../../../games/heroclix/base/damage.ts";
import type { knockedBack } from "../../../games/heroclix/base/knock-back.ts";
import type { moved } from "../../../games/heroclix/base/move.ts";
import { isOnMap } from "../../../games/heroclix/model/figures.ts";
import type { Figure, Scene, State } from "../../../games/heroclix/model/state.ts";
import type { Point } from "../../board/use-camera.ts";
import { Base, travelTime } from "../clix/base.tsx";
import { translation } from "../clix/geometry.ts";
import { Callout, LineOfFire } from "../clix/marks.tsx";
import { baseOf, findFigure, type Props, positionOf } from "./scene.ts";

interface Kinds {
  attacked: typeof attacked;
  damaged: typeof damaged;
  evasion: typeof sensed;
  healed: typeof healed;
  "knocked-back": typeof knockedBack;
  "knocked-out": typeof knockedOut;
  moved: typeof moved;
}

type EventOf<Type extends keyof Kinds> = Kinds[Type] extends EventKind<infer Data> ? GameEvent & Data : never;

function is<Type extends keyof Kinds>(type: Type, event: GameEvent): event is EventOf<Type> {
  return event.type === type;
}

/** The id of the figure that an event is about. */
export function subjectOf(event: GameEvent | undefined): string | undefined {
  return event && "figure" in event ? String(event.figure) : undefined;
}

export function routeOf(event: GameEvent): Square[] | undefined {
  return is("moved", event) || is("knocked-back", event) ? event.path : undefined;
}

const PACES: Record<string, number> = {
  deployed: 160,
  "object-placed": 300,
  "token-given": 220,
  "tokens-cleared": 300,
  damaged: 850,
  "knocked-out": 1000,
};

export function pace(event: GameEvent): number | undefined {
  const route = routeOf(event);
  return route ? travelTime(route.length) : PACES[event.type];
}

/** What each type of event changes about its figure. */
const CHANGES: Record<string, ReadonlyArray<keyof Figure>> = {
  damaged: ["click"],
  healed: ["click"],
  moved: ["at"],
  placed: ["at"],
  "knocked-back": ["at"],
  "knocked-out": ["at", "status", "tokens"],
  "token-given": ["tokens"],
};

export function partway(before: State, after: State, pending: readonly GameEvent[]): State {
  const figures = after.figures.map((figure): Figure => {
    const early = before.figures[figure.index] ?? figure;
    const held = pending.flatMap((event) =>
      subjectOf(event) === figure.id ? (CHANGES[event.type] ?? []) : [],
    );
    return { ...figure, ...Object.fromEntries(held.map((field) => [field, early[field]])) };
  });
  return { ...after, figures };
}

export function EventMarks({
  scene,
  playing,
}: {
  scene: Scene;
  playing: NonNullable<Props["playing"]>;
}): ReactNode {
  const { event, before } = playing;
  const standing = (id: string | undefined): Figure | undefined =>
    [scene, { ...scene, state: before }]
      .map((when) => findFigure(when, id))
      .find((one) => one && isOnMap(one));
  const whereIs = (figure: Figure): Point => positionOf(scene, figure);
  const figure = standing(subjectOf(event));
  if (!figure) return null;
  const at = whereIs(figure);

  if (is("attacked", event)) {
    return event.targets.map(({ figure: id, hit }) => {
      const to = whereIs(standing(id) ?? figure);
      return (
        <g key={id}>
          <LineOfFire from={at} to={to} kind="fired" />
          <Callout at={to} tone={hit ? "harm" : "plain"}>
            {hit ? "Hit" : "Miss"}
          </Callout>
        </g>
      );
    });
  }
  if (is("knocked-out", event)) {
    return (
      <>
        <g style={{ transform: translation(at) }}>
          <g className="fallen">
            <Base {...baseOf(scene, figure)} health={0} />
          </g>
        </g>
        <Callout at={at} tone="harm">
          KO
        </Callout>
      </>
    );
  }
  const [tone, words] = calloutFor(event) ?? [];
  return (
    tone && (
      <Callout at={at} tone={tone}>
        {String(words)}
      </Callout>
    )
  );
}

function calloutFor(event: GameEvent): ["harm" | "help" | "plain", string] | undefined {
  if (is("damaged", event)) return event.taken > 0 ? ["harm", `−${event.taken}`] : ["plain", "Unhurt"];
  if (is("healed", event)) return ["help", `+${event.clicks}`];
  return is("evasion", event) && event.evaded ? ["plain", "Dodged"] : undefined;
}
