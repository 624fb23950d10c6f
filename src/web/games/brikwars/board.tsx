import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { nearest, parsePoint, pointName } from "../../../boards/open/geometry.ts";
import type { PromptView } from "../../../engine/play/prompt-view.ts";
import type { RangeData } from "../../../games/brikwars/base/orders.ts";
import { lootName } from "../../../games/brikwars/base/quick-actions.ts";
import { zoneOf } from "../../../games/brikwars/files/ground.ts";
import type { Scene, Unit } from "../../../games/brikwars/model/state.ts";
import { abilitiesOf, groundOf, groupName, isOnTable, nameOf } from "../../../games/brikwars/model/units.ts";
import { AURA_RANGE } from "../../../games/brikwars/terms/ability-list.ts";
import { BoardFrame } from "../../board/board-frame.tsx";
import { Spot } from "../../board/spot.tsx";
import type { Decision } from "../../table/contract.ts";
import { lookOf, seatName } from "../../ui/seats.tsx";
import { Baseplate } from "./baseplate.tsx";
import { ForecastTip } from "./forecast-tip.tsx";
import { AttackMarks, Ring } from "./marks.tsx";
import { NoBoard } from "./no-board.tsx";
import { type Offer, offersOf, pickedGroup, rootOf } from "./offers.ts";
import { LootPiece, statesOf, Ties, UnitBase } from "./pieces.tsx";
import { actorIn, Playback } from "./playback.tsx";
import { draggingOf, pointingOf } from "./pointing.ts";
import { findUnit, type Props, sceneOf } from "./scene.ts";
import { Suggestions } from "./suggestions.tsx";
import { Surface } from "./surface.tsx";

/** Pixels to an inch, at which a minifig's base can be tapped. */
const PHONE_SCALE = 23;

export function Board(props: Props): ReactNode {
  return props.setup.table === "none" ? <NoBoard {...props} /> : <Battlefield {...props} />;
}

/** After an order, picks the same group again if it can do more, so that moving and then firing is two clicks. */
function useSameGroupAgain({ view, decision, selected }: Props, offers: Map<string, Offer>): void {
  const seen = useRef<{ root?: PromptView; turn?: number }>({});
  useEffect(() => {
    const root = decision && rootOf(decision);
    if (root?.id !== "unit" || seen.current.root === root) return;
    const offer = seen.current.turn === view.turn ? offers.get(selected ?? "") : undefined;
    seen.current = { root, turn: view.turn };
    if (offer?.next && decision?.trail.length === 0) decision.chooseFrom(0, ...offer.keys);
  });
}

/** How far the weapons of the order in hand carry, or else the guns. */
function RangeRings({ scene, decision }: { scene: Scene; decision: Decision }): ReactNode {
  const { prompt, trail } = decision;
  const order =
    prompt.id === "order" ? prompt.options.find(({ kind }) => kind === "attack") : trail[1]?.option;
  const all = order?.kind === "attack" ? (order.data as RangeData).rings : [];
  // A squad's rings would be a tangle, so only its middle member's is drawn.
  const rings = all.length > 2 ? all.slice(all.length >> 1).slice(0, 1) : all;
  return [...rings.entries()].map(([key, { unit, inches }]) => {
    const around = findUnit(scene, unit);
    return around && <Ring key={key} around={around} inches={inches} kind="range" />;
  });
}

function Zones({ scene }: { scene: Scene }): ReactNode {
  return scene.state.order.map((seat) => {
    const [x, y, width, height] = zoneOf(scene.content.table, seat);
    return <rect key={seat} className="bw-zone" {...{ x, y, width, height }} color={lookOf(seat).colour} />;
  });
}

interface PieceProps {
  props: Props;
  scene: Scene;
  unit: Unit;
  offer: Offer | undefined;
  isPicked: boolean;
  /** It can be picked, but while there are targets the keys go to them instead. */
  isAside: boolean;
}

function Piece({ props, scene, unit, offer, isPicked, isAside }: PieceProps): ReactNode {
  const { decision, select, seats, refereeing } = props;
  const name = nameOf(scene, unit);
  const facts = [unit.squad, ...statesOf(scene, unit)].filter(Boolean).join(", ");
  const whyNot = decision?.prompt.whyNot[unit.id];
  const forecast = offer?.forecast;
  const isShared = forecast?.lines.some(({ to }) => to !== unit.id);
  const title = `${offer?.order?.label ?? "Attack"}: ${isShared ? `the nearest of ${groupName(scene, unit)}` : name}`;
  const tip = forecast ? (
    <ForecastTip
      title={title}
      forecast={forecast}
      subject={offer}
      sprint={offer.charge?.sprint}
      others={offer.others}
    />
  ) : (
    <>
      <strong>{name}</strong>
      {facts && <p className="muted">{facts}</p>}
      {!offer && whyNot && <p>{whyNot}</p>}
    </>
  );
  const classes = [offer?.next && "draggable", forecast && "target", isPicked && "picked"];
  function pick(): void {
    if (!forecast) select(unit.id);
    if (offer && !refereeing) decision?.chooseFrom(offer.depth, ...offer.keys);
  }
  return (
    <Spot
      label={[name, forecast && offer.order?.label, seatName(seats, unit.seat), facts]
        .filter(Boolean)
        .join(", ")}
      piece={unit.id}
      offered={offer !== undefined && !isAside}
      current={decision?.prompt.subject === unit.id}
      className={classes.filter(Boolean).join(" ")}
      tip={offer?.next ? undefined : tip}
      preview={forecast && <AttackMarks scene={scene} offer={offer} target={unit} />}
      confirmTap={!!forecast}
      onPick={pick}
    >
      <UnitBase scene={scene} unit={unit} />
    </Spot>
  );
}

function Battlefield(props: Props): ReactNode {
  const { view, setup, playing, selected, select, refereeing, rules, viewer } = props;
  const decision = refereeing ? null : props.decision;
  const scene = useMemo(() => sceneOf({ view, setup }), [view, setup]);
  const offers = offersOf(scene, decision);
  // A decision is made afresh for each render, and its prompt is not.
  const pointing = useMemo(() => pointingOf(scene, decision), [scene, decision?.prompt]);
  useSameGroupAgain({ ...props, decision }, offers);

  const { table } = scene.content;
  const picked = pickedGroup(scene, decision);
  const marked = refereeing ? parsePoint(selected ?? "") : undefined;
  const inFocus = findUnit(scene, selected);
  const hasAura =
    inFocus &&
    isOnTable(inFocus) &&
    abilitiesOf(scene, inFocus, rules["ability-costs"]?.on === true).some(
      (id) => id.startsWith("aura-") && rules[id]?.on,
    );
  const basesFirst = view.units
    .filter(isOnTable)
    .sort((a, b) => Number(a.on !== null) - Number(b.on !== null));
  const onOffer = basesFirst.filter(({ id }) => offers.has(id));
  const targets = onOffer.filter(({ id }) => !offers.get(id)?.next);
  const followed =
    picked.find(isOnTable) ??
    findUnit(scene, playing && actorIn(playing.event)) ??
    onOffer.find(({ spent }) => spent === 0) ??
    onOffer[0] ??
    (view.turn === 0 ? basesFirst.find(({ seat }) => seat === viewer) : undefined);
  const ground = (
    <>
      <Baseplate table={table} ground={groundOf(scene)} />
      {view.phase === "deployment" && <Zones scene={scene} />}
    </>
  );

  return (
    <BoardFrame
      label={table.name}
      area={{ x: 0, y: 0, width: table.width, height: table.height }}
      phoneScale={PHONE_SCALE}
      follow={followed}
      towards={followed && nearest(followed, targets)}
    >
      <Surface
        scene={scene}
        ground={ground}
        pointing={pointing}
        dragging={(id) => {
          const unit = findUnit(scene, id);
          if (unit) select(id);
          return unit && draggingOf(scene, unit, offers.get(id));
        }}
        onAnswer={({ depth, keys }, key) => decision?.chooseFrom(depth, ...keys, key)}
        onIdleClick={(point) => select(pointName(point))}
      >
        <clipPath id="bw-table">
          <rect width={table.width} height={table.height} />
        </clipPath>
        <g className="bw-underlay" pointerEvents="none" clipPath="url(#bw-table)">
          {hasAura && <Ring around={inFocus} inches={AURA_RANGE} kind="aura" />}
          {marked && <Ring around={{ ...marked, radius: 0 }} inches={0.3} kind="ghost" />}
          {decision && <RangeRings scene={scene} decision={decision} />}
          <Ties scene={scene} />
          {[...view.loot.entries()].map(([key, loot]) => (
            <LootPiece key={key} loot={loot} name={lootName(scene, loot)} />
          ))}
        </g>
        {decision && <Suggestions decision={decision} pointing={pointing} />}
        {basesFirst.map((unit) => (
          <Piece
            key={unit.id}
            props={{ ...props, decision }}
            scene={scene}
            unit={unit}
            offer={offers.get(unit.id)}
            isAside={targets.length > 0 && !targets.includes(unit)}
            isPicked={picked.length > 0 && !refereeing ? picked.includes(unit) : unit === inFocus}
          />
        ))}
        {playing && <Playback key={playing.line} scene={scene} event={playing.event} />}
      </Surface>
    </BoardFrame>
  );
}
