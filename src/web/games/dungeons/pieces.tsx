/** How everything but the figures is drawn, each about the origin. */
import idol from "icon:crystal-shrine";
import eyes from "icon:evil-eyes";
import shutChest from "icon:locked-chest";
import openChest from "icon:open-treasure-chest";
import unlocked from "icon:padlock-open";
import person from "icon:person";
import jaws from "icon:wolf-trap";
import type { ReactNode } from "react";
import { sidesOf } from "../../../boards/square/squares.ts";
import type { Door } from "../../../games/dungeons/layout/dungeon.ts";
import { trapOn } from "../../../games/dungeons/model/chests.ts";
import type { Chest, Scene, Token } from "../../../games/dungeons/model/state.ts";
import { Glyph } from "../../ui/icon.tsx";
import { stripAlong } from "../clix/geometry.ts";
import { iconOf, MARK } from "./scene.ts";

export function ChestArt({ scene, chest }: { scene: Scene; chest: Chest }): ReactNode {
  const trap = chest.trap === "exposed" ? trapOn(scene, chest) : undefined;
  return (
    <>
      <rect className="plinth" x="-20" y="-20" width="40" height="40" rx="8" fill="#4b2f14" />
      <Glyph outline={shutChest} size={31} fill="#f5c542" />
      {chest.trap !== "hidden" && (
        <g transform="translate(15 -15)">
          <circle r="11" fill={trap ? "#c92a2a" : "#2b8a3e"} stroke="#fff" strokeWidth="1.5" />
          <Glyph outline={trap ? jaws : unlocked} size={15} fill="#fff" />
        </g>
      )}
      {trap && (
        <text className="disarm-number" x="-13" y="20">
          {trap.disarm}
        </text>
      )}
    </>
  );
}

export function OpenChestArt(): ReactNode {
  return (
    <g className="opened-chest">
      <circle r="30" fill="#f5c54288" />
      <Glyph outline={openChest} size={42} fill="#4b2f14" />
    </g>
  );
}

export function ArtifactArt(): ReactNode {
  return (
    <>
      <circle className="plinth" r="19" fill="#3d2a63" />
      <Glyph outline={idol} size={27} fill="#d9c6ff" />
    </>
  );
}

export function tokenName({ content }: Scene, token: Token): string {
  if (token.kind === "wanderer") return "A Wandering Monster Token, face down";
  const victim = content.scenario["victim-pool"][token.who ?? -1];
  return victim ? `A victim: the ${victim.name}, speed ${victim.speed}` : "A victim, face down";
}

export function TokenArt({ scene, token }: { scene: Scene; token: Token }): ReactNode {
  const isMonster = token.kind === "wanderer";
  const victim = isMonster ? undefined : scene.content.scenario["victim-pool"][token.who ?? -1];
  return (
    <>
      <circle r="18" cx="1" cy="2.5" opacity="0.35" />
      <circle className="plinth" r="18" fill={isMonster ? "#241c26" : "#f3ead6"} />
      <circle r="14.5" fill="none" stroke={isMonster ? "#8c6f94" : "#a8997a"} strokeDasharray="3 3" />
      <Glyph
        outline={isMonster ? eyes : victim ? iconOf(victim) : person}
        size={22}
        fill={isMonster ? "#ff6b5e" : "#5a4630"}
      />
      {scene.state.marks.pieces.includes(token.id) && (
        <g transform="translate(-14 14)">
          <circle className="plinth" r="8" fill={MARK.fill} />
          <Glyph outline={MARK.icon} size={11} fill="#171a21" />
        </g>
      )}
    </>
  );
}

/** Drawn in place, across its edge. */
export function DoorArt({ door, position }: { door: Door; position: string }): ReactNode {
  const strip = stripAlong(door.edge);
  const [before, after] = sidesOf(door.edge);
  const middle = `translate(${strip.x + strip.width / 2} ${strip.y + strip.height / 2})`;
  return (
    <g
      className={`door ${door.kind} ${position}`}
      transform={after - before === 1 ? `${middle} rotate(90)` : middle}
    >
      <rect x="-24" y="-11" width="48" height="22" fill="transparent" />
      <g className="leaf">
        <rect className="plinth" x="-22" y="-6" width="44" height="12" rx="2" />
        <path d="M-11 -6v12M0 -6v12M11 -6v12" />
      </g>
      <path className="posts" d="M-27 -8h7v16h-7zM20 -8h7v16h-7z" />
    </g>
  );
}
