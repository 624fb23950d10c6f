/** How the events that the clix games share look as they are played back. */
import type { ReactNode } from "react";
import type { Square } from "../../../boards/square/squares.ts";
import type { GameEvent } from "../../../engine/table.ts";
import type { AttackRoll, Healing, Wound } from "../../../games/clix/log.ts";
import type { Point } from "../../board/use-camera.ts";
import type { TableProps } from "../../table/contract.ts";
import { Base, type BaseProps } from "./base.tsx";
import type { Stage } from "./figure-spot.tsx";
import { translation } from "./geometry.ts";
import { Callout, LineOfFire } from "./marks.tsx";
import { travelTime } from "./moving.tsx";

interface Kinds {
  attacked: AttackRoll;
  damaged: Wound;
  evasion: { evaded: boolean };
  healed: Healing;
}

function is<Type extends keyof Kinds>(type: Type, event: GameEvent): event is GameEvent & Kinds[Type] {
  return event.type === type;
}

/** The id of the piece that an event is about. */
export function subjectOf(event: GameEvent | undefined): string | undefined {
  if (event && "figure" in event && event.figure) return String(event.figure);
  return event && "victim" in event ? String(event.victim) : undefined;
}

function routeOf(event: GameEvent): Square[] | undefined {
  return "path" in event ? (event.path as Square[]) : undefined;
}

export function travelOf(playing: TableProps["playing"]): Stage["travel"] {
  const [piece, path] = [subjectOf(playing?.event), playing && routeOf(playing.event)];
  return playing && piece && path ? { piece, path, line: playing.line } : undefined;
}

const PACES: Record<string, number> = {
  deployed: 160,
  "object-placed": 300,
  "token-given": 220,
  "tokens-cleared": 300,
  damaged: 850,
};

/** How long to dwell on an event, given the times for a game's own kinds. */
export function pacer(own: Record<string, number>): (event: GameEvent) => number | undefined {
  return (event) => {
    const route = routeOf(event);
    return route ? travelTime(route.length) : (own[event.type] ?? PACES[event.type]);
  };
}

/** The pieces as they are `after`, but for the fields that events still `pending` will change. */
export function heldBack<Piece extends { id: string }>(
  before: readonly Piece[],
  after: readonly Piece[],
  pending: readonly GameEvent[],
  changes: Record<string, ReadonlyArray<keyof Piece>>,
): Piece[] {
  return after.map((piece) => {
    const early = before.find(({ id }) => id === piece.id) ?? piece;
    const held = pending.flatMap((event) =>
      subjectOf(event) === piece.id ? (changes[event.type] ?? []) : [],
    );
    return { ...piece, ...Object.fromEntries(held.map((field) => [field, early[field]])) };
  });
}

export function Fall({ at, base, children }: { at: Point; base: BaseProps; children: string }): ReactNode {
  return (
    <>
      <g style={{ transform: translation(at) }}>
        <g className="fallen">
          <Base {...base} health={0} />
        </g>
      </g>
      <Callout at={at} tone="harm">
        {children}
      </Callout>
    </>
  );
}

function calloutFor(event: GameEvent): ["harm" | "help" | "plain", string] | undefined {
  if (is("damaged", event)) return event.taken > 0 ? ["harm", `−${event.taken}`] : ["plain", "Unhurt"];
  if (is("healed", event)) return ["help", `+${event.clicks}`];
  return is("evasion", event) && event.evaded ? ["plain", "Dodged"] : undefined;
}

interface CombatMarksProps {
  event: GameEvent;
  /** Where the event's own figure is. */
  at: Point;
  whereIs(figure: string): Point | undefined;
}

/** A line from `at` to each target of a roll, and whether it was hit. */
export function HitMarks({
  targets,
  at,
  whereIs,
}: Pick<AttackRoll, "targets"> & Omit<CombatMarksProps, "event">): ReactNode {
  return targets.map(({ figure, hit }) => {
    const to = whereIs(figure) ?? at;
    return (
      <g key={figure}>
        <LineOfFire from={at} to={to} kind="fired" />
        <Callout at={to} tone={hit ? "harm" : "plain"}>
          {hit ? "Hit" : "Miss"}
        </Callout>
      </g>
    );
  });
}

export function CombatMarks({ event, at, whereIs }: CombatMarksProps): ReactNode {
  if (is("attacked", event)) return <HitMarks targets={event.targets} at={at} whereIs={whereIs} />;
  const [tone, words] = calloutFor(event) ?? [];
  return (
    tone && (
      <Callout at={at} tone={tone}>
        {String(words)}
      </Callout>
    )
  );
}
