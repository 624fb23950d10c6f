import type { CSSProperties, ReactNode } from "react";
import type { Hex } from "../../../boards/hex/grid.ts";
import type { Point } from "../../../boards/hex/layout.ts";
import type { Seat } from "../../../engine/table.ts";
import { kindOf } from "../../../games/wizard-kings/model/blocks.ts";
import { placeName } from "../../../games/wizard-kings/model/land.ts";
import type { Face } from "../../../games/wizard-kings/view.ts";
import { Spot } from "../../board/spot.tsx";
import { seatName } from "../../ui/seats.tsx";
import { BLOCK, BlockBack, BlockFace, statsOf } from "./block.tsx";
import type { Choices } from "./choices.ts";
import { keyOf, nameOf, type Props, type Scene } from "./scene.ts";
import { journeyOf } from "./trails.tsx";

interface Standing extends Point {
  key: string;
  owner: Seat;
  hex: Hex;
  face: Face | undefined;
  scale: number;
}

/** The room that a hex has for blocks, clear of its signs. */
const ROOM = { width: 82, height: 62 };
const LARGEST = 42;

function standingsIn(scene: Scene, hex: Hex): Standing[] {
  const { faces, backs } = scene.state;
  const blocks = [
    ...faces
      .filter((face) => face.hex === hex)
      .map((face) => ({ key: keyOf(scene, face), owner: face.owner, face })),
    ...backs
      .filter((stack) => stack.hex === hex)
      .flatMap(({ owner, count }) =>
        Array.from({ length: count }, (_, at) => ({ key: `${owner}/${hex}/${at}`, owner, face: undefined })),
      ),
  ].sort((a, b) => a.owner - b.owner);
  const rows = [2, 6, 12].filter((most) => blocks.length > most).length + 1;
  const columns = Math.ceil(blocks.length / rows);
  const pitch = Math.min(LARGEST, ROOM.width / columns, ROOM.height / rows);
  const centre = scene.layout.centre(hex);
  return blocks.map((block, at) => {
    const row = Math.floor(at / columns);
    const inRow = Math.min(columns, blocks.length - row * columns);
    const x = centre.x + ((at % columns) - (inRow - 1) / 2) * pitch;
    return {
      ...block,
      hex,
      x,
      y: centre.y - 3 + (row - (rows - 1) / 2) * pitch,
      scale: (pitch * 0.92) / BLOCK,
    };
  });
}

interface StacksProps {
  scene: Scene;
  props: Props;
  choices: Choices;
  /** Hexes where a click means the hex, whatever block it lands on. */
  claimed: ReadonlySet<Hex>;
}

export function Stacks({ scene, props, choices, claimed }: StacksProps): ReactNode {
  const standings = scene.content.board.grid.hexes.flatMap((hex) => standingsIn(scene, hex));
  const journey = journeyOf(scene, props.playing?.event);
  const arrival = standings.findLast(
    ({ hex, owner, face }) => !face && hex === journey?.to && owner === journey.seat,
  );

  // In a steady order, since an element that React moves loses its transition.
  return standings
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map((standing) => {
      const { key, owner, hex, face, x, y, scale } = standing;
      const style = { transform: `translate(${x}px, ${y}px) scale(${scale})` };
      if (!face) {
        const from = standing === arrival && journey ? scene.layout.centre(journey.from) : undefined;
        const slide = from && ({ "--from": `${from.x - x}px ${from.y - y}px` } as CSSProperties);
        return (
          <g
            key={from ? `${key}@${props.playing?.line}` : key}
            className={from ? "wk-stand arriving" : "wk-stand"}
            style={{ ...style, ...slide }}
            pointerEvents="none"
          >
            <BlockBack owner={owner} />
          </g>
        );
      }
      const picker = face.fight ? undefined : choices.pickerOf(face);
      const isActor = choices.actor === face;
      const refusal =
        face.id === null || picker
          ? undefined
          : (props.decision?.trail[0]?.prompt ?? choices.prompt)?.whyNot[face.id];
      const kind = kindOf(scene, face);
      return (
        <g key={key} className="wk-stand" style={style} pointerEvents={claimed.has(hex) ? "none" : undefined}>
          <Spot
            label={`${nameOf(scene, face)} of ${seatName(props.seats, owner)} at ${placeName(scene, hex)}: ${statsOf(kind)}`}
            piece={face.id ?? undefined}
            offered={picker !== undefined}
            current={isActor}
            className={[face.moved && "wk-spent", (isActor || key === props.selected) && "wk-chosen"]
              .filter(Boolean)
              .join(" ")}
            tip={
              !isActor && (
                <>
                  <strong>{nameOf(scene, face)}</strong>
                  <p className="muted">{statsOf(kind)}</p>
                  {refusal && <p>{refusal}</p>}
                </>
              )
            }
            onPick={() => {
              props.select(key);
              if (isActor && !face.fight) props.decision?.chooseFrom(0);
              else picker?.();
            }}
          >
            <rect x={-22.5} y={-22.5} width={45} height={48} rx={6} className="wk-halo" />
            <BlockFace owner={owner} kind={kind} steps={face.steps} hasArtifact={face.artifact !== null} />
          </Spot>
        </g>
      );
    });
}
