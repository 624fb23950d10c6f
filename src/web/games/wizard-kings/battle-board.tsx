import "./battle-board.css";
import type { ReactNode } from "react";
import type { OptionView } from "../../../engine/play/prompt-view.ts";
import { counted, signed } from "../../../engine/sentence.ts";
import { lastRound } from "../../../games/wizard-kings/base/battle.ts";
import { fires, type ShotData } from "../../../games/wizard-kings/base/combat-turn.ts";
import { takesHits } from "../../../games/wizard-kings/base/hits.ts";
import { casts } from "../../../games/wizard-kings/base/spell-effects.ts";
import { TIMINGS } from "../../../games/wizard-kings/content/army.ts";
import { checksMorale, moraleOf } from "../../../games/wizard-kings/house/morale.ts";
import { kindOf } from "../../../games/wizard-kings/model/blocks.ts";
import { sideOf, startingSteps } from "../../../games/wizard-kings/model/fighters.ts";
import { placeName, terrainAt } from "../../../games/wizard-kings/model/land.ts";
import { type Fight, SIDES, type Side } from "../../../games/wizard-kings/model/state.ts";
import type { Face, View } from "../../../games/wizard-kings/view.ts";
import { OddsInBrief, PointedOdds } from "../../advice/odds.tsx";
import { useIsHinted } from "../../board/hinted.tsx";
import { RuleLink } from "../../ui/rule-link.tsx";
import { SeatLabel, SeatMark, seatName } from "../../ui/seats.tsx";
import { BlockBack, BlockFace, BlockPicture } from "./block.tsx";
import type { Choices } from "./choices.ts";
import { MoraleMeter, moraleSettings } from "./morale-meter.tsx";
import { keyOf, nameOf, type Props, type Scene } from "./scene.ts";

type Fighting = Face & { fight: Fight };

interface BattleProps {
  scene: Scene;
  props: Props;
  choices: Choices;
  battle: NonNullable<View["battle"]>;
}

const SIDE_NAMES: Record<Side, string> = { defence: "Defence", attack: "Attack" };

function fightersOf({ state }: Scene): Fighting[] {
  return state.faces.filter((face): face is Fighting => face.fight !== null);
}

/** The battle's blocks in firing order, from the left. */
export function BattleBoard(all: BattleProps): ReactNode {
  const { scene, props, battle } = all;
  const fighters = fightersOf(scene).sort(
    (a, b) => SIDES.indexOf(a.fight.side) - SIDES.indexOf(b.fight.side),
  );
  const isInLine = (face: Fighting): boolean => !face.fight.reserve && !kindOf(scene, face).isTreasure;
  const unseen = scene.state.backs.filter(({ hex }) => hex === battle.hex);
  const aside = fighters.filter((face) => !isInLine(face));
  const draw = (face: Fighting): ReactNode => <Fighter key={keyOf(scene, face)} {...all} face={face} />;

  return (
    <section className="wk-dock wk-battle" aria-label="Battle board">
      <header>
        <h2>
          Battle for {placeName(scene, battle.hex)}
          <span className="muted">
            Round {battle.round} of {lastRound(props.rules)} · {terrainAt(scene, battle.hex)}
          </span>
        </h2>
        {SIDES.map((side) => (
          <Camp key={side} {...all} side={side} />
        ))}
      </header>
      <ol className="wk-order" aria-label="Firing order">
        {TIMINGS.map((letter, timing) => {
          const faces = fighters.filter((face) => isInLine(face) && kindOf(scene, face).timing === timing);
          return (
            faces.length > 0 && (
              <li key={letter}>
                <h3>{letter}</h3>
                {faces.map(draw)}
              </li>
            )
          );
        })}
        {aside.length + unseen.length > 0 && (
          <li className="waiting">
            <h3>Not fighting</h3>
            {aside.map(draw)}
            {unseen.map(({ owner, count }) => (
              <div key={owner} className="wk-fighter">
                <BlockPicture>
                  <BlockBack owner={owner} />
                </BlockPicture>
                <span>{count} hidden</span>
              </div>
            ))}
          </li>
        )}
      </ol>
      <Orders {...all} />
    </section>
  );
}

function Camp({ scene, props, battle, side }: BattleProps & { side: Side }): ReactNode {
  const settings = moraleSettings(props.rules);
  const troops = fightersOf(scene).filter(
    (face) => face.fight.side === side && !kindOf(scene, face).isTreasure,
  );
  const isUnsure = scene.state.backs.some(
    ({ hex, owner }) => hex === battle.hex && sideOf(battle, owner) === side,
  );
  const isSteadfast = !isUnsure && troops.length > 0 && troops.every((face) => kindOf(scene, face).isFort);
  const losses = battle.losses[side];
  return (
    <div className="wk-camp">
      <p className="row">
        <span className="badge">{SIDE_NAMES[side]}</span>
        {battle.parties.map(
          ({ seat, side: theirs }) =>
            theirs === side && <SeatLabel key={seat} seats={props.seats} seat={seat} />,
        )}
      </p>
      {settings && isSteadfast && <p className="wk-morale">Forts never check morale.</p>}
      {settings && !isSteadfast && (
        <MoraleMeter
          side={side}
          losses={losses}
          began={startingSteps(losses, troops)}
          isUnsure={isUnsure}
          settings={settings}
        />
      )}
    </div>
  );
}

function statusOf({ scene, props, battle }: BattleProps, face: Fighting): string {
  const { reserve, ordered, strengthened, origin, side } = face.fight;
  const kind = kindOf(scene, face);
  if (ordered) return "must retreat";
  if (reserve) return "reserve";
  if (strengthened) return "+1 Strength";
  if (origin === "summoned") return "summoned";
  if (!moraleSettings(props.rules) || kind.isFort || kind.isTreasure) return "";
  const castled =
    side === "defence" && fightersOf(scene).some((other) => kindOf(scene, other).role === "castle");
  return `morale ${moraleOf(scene, kind, battle.hex, castled)}`;
}

function Fighter({ face, ...all }: BattleProps & { face: Fighting }): ReactNode {
  const { scene, props, choices } = all;
  const { tag, side, acted, ordered } = face.fight;
  const kind = kindOf(scene, face);
  const picker = choices.pickerOf(face);
  const event = props.playing?.event;
  const isBusy = event && (fires.is(event) || casts.is(event) || checksMorale.is(event)) && event.tag === tag;
  const isStruck = event && takesHits.is(event) && event.tag === tag;
  const status = statusOf(all, face);
  const marks = {
    offered: picker,
    acting: choices.actor === face || (isBusy && !props.decision),
    acted,
    struck: isStruck,
    routed: ordered,
    hinted: useIsHinted(tag ?? undefined),
  };
  const spoken = [
    seatName(props.seats, face.owner),
    side,
    kind.rating ?? [],
    counted(face.steps, "step"),
    acted ? "has acted" : [],
  ];
  const classes = Object.entries(marks).flatMap(([name, applies]) => (applies ? name : []));
  const isTarget = choices.prompt?.id === "spell-target" && tag !== null && picker;
  return (
    <PointedOdds of={isTarget ? { keys: [tag] } : undefined}>
      <button
        type="button"
        className={["wk-fighter", ...classes].join(" ")}
        data-fighter={tag}
        onClick={() => (picker ? picker() : props.select(keyOf(scene, face)))}
      >
        <BlockPicture label={spoken.flat().join(", ")}>
          <BlockFace owner={face.owner} kind={kind} steps={face.steps} hasArtifact={face.artifact !== null} />
        </BlockPicture>
        <span>
          <SeatMark seat={face.owner} /> {kind.name}
        </span>
        <small>{status}</small>
      </button>
    </PointedOdds>
  );
}

/** What the acting block's shot is worth, and where it could retreat. */
function Orders({ scene, choices: { options, actor, pick, lead } }: BattleProps): ReactNode {
  const shot = options.find(({ kind }) => kind === "fire")?.data as ShotData | undefined;
  const firing = { keys: [...lead, "fire"] };
  const retreats = options.filter(({ kind }) => kind === "retreat");
  const shorten = ({ label }: OptionView): string => label.replace(/^Retreat to /, "");
  return (
    <div className="wk-orders">
      {actor && shot && (
        <PointedOdds of={firing}>
          <p>
            <strong>{nameOf(scene, actor)}</strong>
            <OddsInBrief of={firing} before=": " />
            {Object.entries(shot).flatMap(([what, { parts }]) =>
              parts.map(({ rule, change }: ShotData["strength"]["parts"][number]) => (
                <span key={`${what}/${rule}`}>
                  {" · "}
                  <RuleLink rule={rule}>{`${signed(change)} ${what}`}</RuleLink>
                </span>
              )),
            )}
          </p>
        </PointedOdds>
      )}
      {retreats.length > 0 && (
        <p className="row">
          <span className="muted">Retreat to</span>
          {retreats.map((option) => (
            <button
              key={option.key}
              type="button"
              className="button"
              aria-label={option.label}
              onClick={() => pick(option)}
            >
              {shorten(option)}
            </button>
          ))}
        </p>
      )}
    </div>
  );
}
