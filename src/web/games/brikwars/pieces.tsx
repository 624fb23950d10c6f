import blade from "icon:broadsword";
import chest from "icon:chest";
import stars from "icon:knocked-out-stars";
import type { CSSProperties, ReactNode } from "react";
import { along, nearest, type Point, turned } from "../../../boards/open/geometry.ts";
import { numbersFrom } from "../../../engine/numbers.ts";
import type { Loot, Scene, Unit } from "../../../games/brikwars/model/state.ts";
import {
  baseOf,
  hasBase,
  hpLeft,
  isOnTable,
  nameOf,
  profileOf,
  ridersOf,
  unitAt,
} from "../../../games/brikwars/model/units.ts";
import { pointsOf } from "../../board/svg.ts";
import { Glyph } from "../../ui/icon.tsx";
import { lookOf } from "../../ui/seats.tsx";
import { outlineOf } from "./scene.ts";

const RIDER_RADIUS = 0.42;

/** A rider is drawn towards the edge of its mount's base, so that each can be picked. */
function placeOf(scene: Scene, unit: Unit): Point {
  const mount = baseOf(scene, unit);
  if (mount === unit) return unit;
  const riders = ridersOf(scene, mount);
  const hours = 1 + Math.round((12 / Math.max(4, riders.length)) * riders.indexOf(unit));
  return along(mount, turned({ x: 0, y: -1 }, hours), mount.radius - RIDER_RADIUS * 0.7);
}

export function statesOf(scene: Scene, unit: Unit): string[] {
  const { hp, body } = profileOf(scene, unit);
  return [
    unit.status === "out" && "out of action",
    unit.status === "fled" && "fled",
    unit.status === "reserve" && "held back",
    unit.wounds > 0 &&
      unit.status !== "out" &&
      `${hpLeft(scene, unit)} of ${hp} ${body === "minifig" ? "HP" : "Size"}`,
    unit.on !== null && `riding ${nameOf(scene, baseOf(scene, unit))}`,
    unit.disrupted && "Disrupted",
    unit.hidden && "concealed",
    unit.foes.length > 0 && "engaged",
    unit.grabs !== null && `holding ${nameOf(scene, unitAt(scene, unit.grabs))}`,
    unit.gold > 0 && `carrying ${unit.gold} gold`,
  ].filter((state) => typeof state === "string");
}

/** A base of radius 1, scaled to the unit. */
export function UnitBase({ scene, unit }: { scene: Scene; unit: Unit }): ReactNode {
  const profile = profileOf(scene, unit);
  const { colour, shape } = lookOf(unit.seat);
  const { x, y } = placeOf(scene, unit);
  const radius = unit.on === null ? unit.radius : RIDER_RADIUS;
  const isNotable = profile.rank > 1;
  const isSpent = unit.done && unit.seat === scene.state.active && scene.state.phase === "orders";
  const style: CSSProperties = { transform: `translate(${x}px, ${y}px) scale(${radius})` };
  const pip = 0.11 / radius;
  return (
    <g
      className={["bw-base", unit.hidden && "concealed", isSpent && "spent"].filter(Boolean).join(" ")}
      style={style}
    >
      <circle className="bw-halo" r={1 + 0.11 / radius} strokeWidth={0.09 / radius} />
      <circle cx={0.06 / radius} cy={0.09 / radius} r={1} fill="#00000059" />
      <circle
        r={1}
        fill={colour}
        stroke={isNotable ? "#ffe066" : "#0007"}
        strokeWidth={(isNotable ? 0.06 : 0.025) / radius}
      />
      <path d={shape} transform={`scale(${unit.seat === 0 ? 0.76 : 0.68})`} fill="#191c23" />
      <g transform={unit.disrupted ? "rotate(80)" : undefined}>
        <Glyph outline={outlineOf(profile)} size={1.2} fill="#fff" />
      </g>
      {unit.disrupted && <Glyph outline={stars} size={0.7 / radius} y={-1} fill="#ffe066" />}
      {unit.actions > 0 && profile.mind !== "none" && !unit.disrupted && (
        <circle className="bw-pip action" cx={-0.74} cy={-0.74} r={pip} strokeWidth={pip / 3} />
      )}
      {profile.hp > 1 &&
        numbersFrom(0, profile.hp - 1).map((at) => (
          <circle
            key={at}
            className={at < hpLeft(scene, unit) ? "bw-pip life" : "bw-pip"}
            cx={(at - (profile.hp - 1) / 2) * pip * 2.1}
            cy={0.98}
            r={pip * 0.9}
            strokeWidth={pip / 3}
          />
        ))}
      {unit.gold > 0 && (
        <g transform={`translate(0.85 -0.8) scale(${0.6 / radius})`}>
          <Chest />
        </g>
      )}
    </g>
  );
}

function Chest(): ReactNode {
  return (
    <>
      <circle r={0.55} fill="#ffd43b" stroke="#6b4b00" strokeWidth={0.06} />
      <Glyph outline={chest} size={0.78} fill="#4a3200" />
    </>
  );
}

export function LootPiece({ loot, name }: { loot: Loot; name: string }): ReactNode {
  return (
    <g transform={`translate(${loot.x} ${loot.y})`}>
      <title>{name}</title>
      {loot.item === null ? <Chest /> : <Glyph outline={blade} size={0.6} fill="#20242c" />}
    </g>
  );
}

/** A band that ties each squad together, and a stroke between each pair that is engaged. */
export function Ties({ scene }: { scene: Scene }): ReactNode {
  const { units } = scene.state;
  const squads = new Map<string, Unit[]>();
  for (const unit of units)
    if (unit.squad !== null && hasBase(unit))
      squads.set(unit.squad, [...(squads.get(unit.squad) ?? []), unit]);
  const fights = units
    .filter(isOnTable)
    .flatMap((unit) => unit.foes.filter((foe) => foe > unit.index).map((foe) => [unit, unitAt(scene, foe)]));
  return (
    <>
      {[...squads].map(([name, members]) => (
        <path
          key={name}
          className="bw-squad"
          stroke={lookOf(members[0]?.seat ?? 0).colour}
          strokeWidth={2 * Math.min(...members.map(({ radius }) => radius)) + 0.4}
          d={members
            .map(
              (unit) =>
                `M${pointsOf([
                  unit,
                  nearest(
                    unit,
                    members.filter((other) => other !== unit),
                  ) ?? unit,
                ])}`,
            )
            .join("")}
        />
      ))}
      {fights.map((pair) => (
        <polyline key={pair.map(({ id }) => id).join()} className="bw-fight" points={pointsOf(pair)} />
      ))}
    </>
  );
}
