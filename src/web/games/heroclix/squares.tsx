import { memo, type ReactNode } from "react";
import { squaresOn } from "../../../boards/square/grid.ts";
import { parseEdges, type Square, squareName } from "../../../boards/square/squares.ts";
import { cardOf } from "../../../games/heroclix/model/figures.ts";
import { figureAt, gridOf } from "../../../games/heroclix/model/map.ts";
import type { Figure, Scene } from "../../../games/heroclix/model/state.ts";
import { Spot } from "../../board/spot.tsx";
import { Glyph } from "../../ui/icon.tsx";
import { Base } from "../clix/base.tsx";
import { STAT_ICONS } from "../clix/dial.tsx";
import { CELL, cornerOf, middleOf, stripAlong, translation } from "../clix/geometry.ts";
import { Trail } from "../clix/marks.tsx";
import { describeSquare } from "./ground.tsx";
import type { Offer, Offers } from "./offers.ts";
import { baseOf, positionOf } from "./scene.ts";

/** The prompts whose squares are places for the prompt's own figure to stand. */
const STANDING = ["action", "move", "deploy", "set-down"];

interface SquaresProps {
  scene: Scene;
  offers: Offers;
  prompt: string | undefined;
  actor: Figure | undefined;
  selected: string | null;
  onPick(place: string): void;
}

/** Every square that is not under a figure, and any wall on offer, as something to point at. */
export const Squares = memo(function Squares(props: SquaresProps): ReactNode {
  const { scene, offers, prompt = "", actor, selected, onPick } = props;
  const mover = STANDING.includes(prompt) ? actor : undefined;

  function square(at: Square): ReactNode {
    const name = squareName(at);
    const offer = offers.places.get(name);
    if (!offer && figureAt(scene, at)) return null;
    const ground = describeSquare(scene, at);
    const reason = offer ? undefined : (offers.whyNot[name] ?? offers.whyNot["*"]);
    const deed = offer?.leadsToAttack ? `${offer.label}: move here, then attack if it can.` : undefined;
    const styles = [
      offer?.leadsToAttack && "bold",
      prompt === "destroy" && "harmful",
      name === selected && "selected",
    ];
    const { x, y } = cornerOf(at);
    return (
      <Spot
        key={name}
        place={name}
        label={[name, ground, offer && offer.label !== name && offer.label].filter(Boolean).join(", ")}
        offered={offer !== undefined}
        current={at === actor?.at}
        className={["square", ...styles].filter(Boolean).join(" ")}
        tip={
          (deed || reason || (!offer && ground !== "clear")) && (
            <>
              <strong>{name}</strong> <span className="muted">{ground}</span>
              <p>{deed ?? reason}</p>
            </>
          )
        }
        preview={offer && mover && <Arrival scene={scene} figure={mover} at={at} offer={offer} />}
        onPick={() => onPick(name)}
      >
        <rect x={x + 3} y={y + 3} width={CELL - 6} height={CELL - 6} rx="7" />
        {offer?.leadsToAttack && (
          <Glyph outline={STAT_ICONS.attack} size={13} x={x + 12} y={y + 12} fill="#fff" opacity={0.9} />
        )}
      </Spot>
    );
  }

  const walls = [...offers.places].filter(([name]) => name.includes("|"));
  return (
    <>
      {squaresOn(gridOf(scene)).map(square)}
      {walls.map(([name, { label }]) => (
        <Spot
          key={name}
          place={name}
          label={label}
          tip={label}
          offered
          className="edge"
          onPick={() => onPick(name)}
        >
          <rect {...stripAlong(parseEdges(name)?.[0] ?? 0)} rx="7" />
        </Spot>
      ))}
    </>
  );
});

interface ArrivalProps {
  scene: Scene;
  figure: Figure;
  at: Square;
  offer: Offer;
}

/** The way there, and a ghost of the figure at its end. */
function Arrival({ scene, figure, at, offer }: ArrivalProps): ReactNode {
  const { base } = cardOf(scene, figure).printed;
  return (
    <>
      <Trail points={(offer.path ?? []).slice(1).map((square) => middleOf(square, base))} />
      <g opacity="0.7" style={{ transform: translation(positionOf(scene, figure, at)) }}>
        <Base {...baseOf(scene, figure)} footprint={base} tokens={0} />
      </g>
    </>
  );
}
