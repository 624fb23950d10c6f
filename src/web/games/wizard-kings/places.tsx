import magic from "icon:magic-swirl";
import boat from "icon:sailboat";
import coins from "icon:two-coins";
import type { ReactNode } from "react";
import type { Hex } from "../../../boards/hex/grid.ts";
import type { OptionView } from "../../../engine/play/prompt-view.ts";
import { counted, listed } from "../../../engine/sentence.ts";
import type { PathData } from "../../../games/wizard-kings/base/move-questions.ts";
import { kindOf } from "../../../games/wizard-kings/model/blocks.ts";
import { hexName, portAt, terrainAt } from "../../../games/wizard-kings/model/land.ts";
import { Spot } from "../../board/spot.tsx";
import { pointsOf } from "../../board/svg.ts";
import { Glyph } from "../../ui/icon.tsx";
import { seatName } from "../../ui/seats.tsx";
import { type Choices, openSite } from "./choices.ts";
import { crownOf } from "./cities.tsx";
import type { Props, Scene } from "./scene.ts";
import { ARROWHEAD, Crossings, OnLink, Trail } from "./trails.tsx";

interface PlacesProps {
  scene: Scene;
  props: Props;
  choices: Choices;
}

/** The options for each hex. Clicking the hex takes the first; the others have a marker of their own. */
export function optionsByHex({ content }: Scene, { options }: Choices): Map<Hex, OptionView[]> {
  const byHex = new Map<Hex, OptionView[]>();
  for (const option of options) {
    const hex = content.board.grid.named(option.place ?? "");
    if (hex !== undefined && option.kind !== "spell") byHex.set(hex, [...(byHex.get(hex) ?? []), option]);
  }
  return byHex;
}

/** A line each for a hex's name and terrain, its city, and what lies or stands unseen there. */
export function describeHex(scene: Scene, { seats, rules }: Props, hex: Hex): string[] {
  const city = scene.content.board.cityAt[hex];
  const ruler = crownOf(scene, rules, hex);
  const gold = scene.state.gold[hex] ?? 0;
  const strangers = scene.state.backs
    .filter((stack) => stack.hex === hex)
    .map(({ owner, count }) => `${counted(count, "hidden block")} of ${seatName(seats, owner)}`);
  return [
    `${city && city.name !== hexName(scene, hex) ? `${city.name}, ` : ""}${hexName(scene, hex)}: ${terrainAt(scene, hex)}`,
    city ? `${portAt(scene, hex) ? "Port" : "City"} worth ${city.value} GP` : [],
    ruler === undefined ? [] : `Capital of ${seatName(seats, ruler)}`,
    gold > 0 ? `${gold} GP of markers` : [],
    strangers.length > 0 ? listed(strangers) : [],
  ].flat();
}

function pathOf(scene: Scene, { actor }: Choices, { kind, data, place }: OptionView): Hex[] {
  const to = scene.content.board.grid.named(place ?? "");
  if (kind === "retreat") return actor && to !== undefined ? [actor.hex, to] : [];
  return (data as PathData | undefined)?.path ?? [];
}

function offerOf(scene: Scene, choices: Choices, option: OptionView): { tip: ReactNode; preview: ReactNode } {
  const path = pathOf(scene, choices, option);
  const isOnFoot = option.kind !== "sea" && option.kind !== "spell";
  return {
    tip: (
      <>
        <strong>{option.label}</strong>
        {choices.actor && isOnFoot && (
          <Crossings scene={scene} path={path} kind={kindOf(scene, choices.actor)} />
        )}
      </>
    ),
    preview: <Trail scene={scene} path={path} colour={option.kind === "attack" ? "#ff6b5a" : "#fff"} />,
  };
}

export function Places({ scene, props, choices }: PlacesProps): ReactNode {
  const offers = optionsByHex(scene, choices);
  const site = openSite(scene, props)?.place;
  const whyNot = choices.prompt?.whyNot ?? {};
  return scene.content.board.grid.hexes.map((hex) => {
    const name = hexName(scene, hex);
    const [option] = offers.get(hex) ?? [];
    const [title, ...facts] = describeHex(scene, props, hex);
    const offer = option && option.kind !== "site" ? offerOf(scene, choices, option) : undefined;
    const refusal = option || choices.actor?.hex === hex ? undefined : (whyNot[name] ?? whyNot["*"]);
    const isChosen = site === undefined ? props.selected === name : site === name;
    return (
      <Spot
        key={hex}
        label={[offer ? option?.label : [], title, ...facts].flat().join(". ")}
        place={name}
        offered={option !== undefined}
        className={`wk-hex ${option?.kind ?? ""}${isChosen ? " wk-chosen" : ""}`}
        preview={offer?.preview}
        confirmTap={option?.kind === "attack" || option?.kind === "retreat"}
        tip={
          <>
            {offer?.tip ?? <strong>{title}</strong>}
            {facts.length > 0 && <p className="muted">{facts.join(" · ")}</p>}
            {refusal && <p>{refusal}</p>}
          </>
        }
        onPick={() => (option && offer ? choices.pick(option) : props.select(name))}
      >
        <polygon points={pointsOf(scene.layout.corners(hex))} className="area" />
        <polygon points={pointsOf(scene.layout.corners(hex, 0.86))} className="rim" />
      </Spot>
    );
  });
}

const MARKER_ICONS: Record<string, string> = { sea: boat, spell: magic, retreat: coins };

/** A button on a hexside for each further way into a hex: another side to attack by, the sea, a spell. */
export function OtherWays({ scene, choices }: Omit<PlacesProps, "props">): ReactNode {
  const rivals = [...optionsByHex(scene, choices).values()].flatMap((ways) => {
    if (ways.length > 1) return ways[0]?.kind === "attack" ? ways : ways.slice(1);
    return [];
  });
  return [...rivals, ...choices.options.filter(({ kind }) => kind === "spell")].map((option) => {
    const [from, to] = pathOf(scene, choices, option).slice(-2);
    if (from === undefined || to === undefined) return null;
    const icon = MARKER_ICONS[option.kind ?? ""];
    const at = scene.layout.along({ from, to }, 0.5);
    return (
      <Spot
        key={option.key}
        label={option.label}
        place={`way:${option.key}`}
        offered
        confirmTap
        className={`wk-way ${option.kind}`}
        onPick={() => choices.pick(option)}
        {...offerOf(scene, choices, option)}
      >
        <circle cx={at.x} cy={at.y} r={11} />
        {icon ? (
          <Glyph outline={icon} size={15} {...at} fill="#fff" />
        ) : (
          <OnLink scene={scene} link={{ from, to }} share={0.5}>
            <path d={ARROWHEAD} transform="scale(.85)" fill="#fff" />
          </OnLink>
        )}
      </Spot>
    );
  });
}
