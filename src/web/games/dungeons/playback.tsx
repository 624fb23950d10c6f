/** How events look as they are played back. Only their types come from the rules, which stay on the server. */
import type { ReactNode } from "react";
import { NOWHERE, type Square } from "../../../boards/square/squares.ts";
import type { GameEvent } from "../../../engine/table.ts";
import type { AttackRoll } from "../../../games/clix/log.ts";
import type { Conversion } from "../../../games/dungeons/base/tokens.ts";
import type { Opening } from "../../../games/dungeons/house/treasure.ts";
import type { Figure, Scene, State } from "../../../games/dungeons/model/state.ts";
import { Base, travelTime } from "../clix/base.tsx";
import { middleOf, translation } from "../clix/geometry.ts";
import { Callout, LineOfFire } from "../clix/marks.tsx";
import { OpenChestArt } from "./pieces.tsx";
import { baseOf, type Props } from "./scene.ts";

interface Shapes {
  moved: { piece: string; path: Square[] };
  attacked: AttackRoll;
  "trap-attack": { chest: string; targets: AttackRoll["targets"] };
  damaged: { figure: string; taken: number };
  healed: { figure: string; clicks: number };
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
export function subjectOf(event: GameEvent | undefined): string | undefined {
  if (is("moved", event)) return event.piece;
  return event && "figure" in event && typeof event.figure === "string" ? event.figure : undefined;
}

export function routeOf(event: GameEvent | undefined, piece: string): Square[] | undefined {
  return is("moved", event) && event.piece === piece ? event.path : undefined;
}

const PACES: Record<string, number> = {
  placed: 250,
  turn: 350,
  door: 400,
  explored: 450,
  damaged: 800,
  eliminated: 900,
  "trap-exposed": 1200,
  "chest-opened": 1500,
};

export function pace(event: GameEvent): number | undefined {
  return is("moved", event) ? travelTime(event.path.length) : PACES[event.type];
}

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
  const figures = staying.map((figure): Figure => {
    const early = before.figures.find(({ id }) => id === figure.id) ?? figure;
    return {
      ...figure,
      at: departure(figure.id) ?? figure.at,
      click: due(figure.id, "damaged", "healed") ? early.click : figure.click,
    };
  });
  const unturned = before.tokens.filter(({ id }) =>
    pending.some((event) => is("converted", event) && event.token === id),
  );
  return { ...after, figures: [...figures, ...leaving], tokens: [...after.tokens, ...unturned] };
}

type Remark = [piece: string, tone: "harm" | "help" | "plain", words: string];

function remarksOn(event: GameEvent): Remark[] {
  if (is("attacked", event) || is("trap-attack", event)) {
    return event.targets.map(({ figure, hit }) => [figure, hit ? "harm" : "plain", hit ? "Hit" : "Miss"]);
  }
  if (is("damaged", event))
    return [
      [event.figure, event.taken > 0 ? "harm" : "plain", event.taken > 0 ? `−${event.taken}` : "Unhurt"],
    ];
  if (is("healed", event)) return [[event.figure, "help", `+${event.clicks}`]];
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

export function EventMarks({
  scene,
  playing: { event, before },
}: {
  scene: Scene;
  playing: NonNullable<Props["playing"]>;
}): ReactNode {
  const whereIs = (id: string | undefined): Square | undefined =>
    [scene.state, before]
      .flatMap(({ figures, tokens, chests }) => [...figures, ...tokens, ...chests])
      .find((piece) => piece.id === id && piece.at !== NOWHERE)?.at;
  const source = is("attacked", event)
    ? whereIs(event.figure)
    : is("trap-attack", event)
      ? whereIs(event.chest)
      : undefined;
  const fallen = is("eliminated", event) ? before.figures.find(({ id }) => id === event.figure) : undefined;
  return (
    <g className="see-through">
      {fallen && (
        <g style={{ transform: translation(middleOf(fallen.at)) }}>
          <g className="fallen">
            <Base {...baseOf(scene, fallen)} health={0} />
          </g>
        </g>
      )}
      {is("chest-opened", event) && (
        <g style={{ transform: translation(middleOf(event.at)) }}>
          <OpenChestArt />
        </g>
      )}
      {remarksOn(event).map(([piece, tone, words]) => {
        const square = whereIs(piece);
        return (
          square && (
            <g key={piece}>
              {source && <LineOfFire from={middleOf(source)} to={middleOf(square)} kind="fired" />}
              <Callout at={middleOf(square)} tone={tone}>
                {words}
              </Callout>
            </g>
          )
        );
      })}
    </g>
  );
}
