import "./no-board.css";
import { type ReactNode, useState } from "react";
import { counted, signed } from "../../../engine/sentence.ts";
import type { Forecast } from "../../../games/brikwars/base/forecast.ts";
import type { Scene, Unit } from "../../../games/brikwars/model/state.ts";
import { costLost, hpLeft, itemAt, nameOf, profileOf } from "../../../games/brikwars/model/units.ts";
import { OddsPanel } from "../../advice/odds.tsx";
import { OptionButton } from "../../table/buttons.tsx";
import type { Decision } from "../../table/contract.ts";
import { RuleLink } from "../../ui/rule-link.tsx";
import { SeatMark } from "../../ui/seats.tsx";
import { SentenceText } from "../../ui/sentence-text.tsx";
import { type Props, sceneOf } from "./scene.ts";
import { UnitIcon } from "./warbands/stat-card.tsx";

/** A battle that is fought with real bricks: its two or more rosters, and the attack that is being described. */
export function NoBoard(props: Props): ReactNode {
  const { view, setup, decision, log } = props;
  const scene = sceneOf(props);
  const options = decision?.prompt.options ?? [];
  const isPicking = options.some(({ piece }) => piece);
  const forecast = options.find(({ key }) => key === "roll")?.data as Forecast | undefined;
  const isDescribing = !isPicking && decision && !props.refereeing && isDescription(decision);
  const isUnderWay = Boolean(decision && (decision.trail.length > 0 || isDescription(decision)));
  // On a phone the log is out of sight, so what the dice did is told here.
  const [attackFrom, setAttackFrom] = useState(log.shown);
  if ((isUnderWay && attackFrom !== log.shown) || attackFrom > log.shown) setAttackFrom(log.shown);
  const latest = log.lines.slice(attackFrom, log.shown);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section key={decision?.prompt.id} className="no-board stack" tabIndex={0} aria-label="The warbands">
      {!isUnderWay && latest.length > 0 && (
        <ol className="card stack tight" aria-label="The last attack">
          {[...latest.entries()].map(([key, { sentence }]) => (
            <li key={key}>
              <SentenceText sentence={sentence} />
            </li>
          ))}
        </ol>
      )}
      {decision && <Trail decision={decision} />}
      <h2>{decision?.prompt.text ?? "The warbands"}</h2>
      {decision?.prompt.open && <Distance decision={decision} />}
      {forecast && <Chances forecast={forecast} />}
      {isDescribing && (
        <div className="row no-board-answers">
          {options.map((option) => (
            <OptionButton
              key={option.key}
              option={option}
              primary={option.key === "roll"}
              onPress={() => decision.choose(option.key)}
            />
          ))}
        </div>
      )}
      <div className="no-board-sides">
        {[...setup.seats.entries()].map(([seat, { force }]) => {
          const units = view.units.filter((unit) => unit.seat === seat);
          const isOffered = units.some(({ id }) => options.some(({ piece }) => piece === id));
          const shown = isDescribing ? units.filter((unit) => isInvolved(unit, decision)) : units;
          if (shown.length === 0 || (isPicking && !isOffered && !props.refereeing)) return null;
          return (
            <div key={seat} className="stack tight">
              <h3 className="eyebrow">
                <SeatMark seat={seat} /> {force.name} · {costLost(scene, seat)} of {view.armies[seat]?.cost}{" "}
                CP lost
              </h3>
              {shown.map((unit) => (
                <UnitRow key={unit.id} {...props} scene={scene} unit={unit} />
              ))}
            </div>
          );
        })}
      </div>
      {!isUnderWay && (
        <p className="muted">
          Referee mode changes wounds, takes a model out by other means, and ends the battle.
        </p>
      )}
    </section>
  );
}

/** The questions that describe an attack are answered on this page, where there is room, and not in the bar. */
export function isDescription({ prompt }: Decision): boolean {
  return ["weapon", "distance", "cover", "situation"].includes(prompt.id);
}

function isInvolved({ id, status }: Unit, { trail }: Decision): boolean {
  return status === "on-table" || trail.some(({ option }) => option.piece === id);
}

function Trail({ decision }: { decision: Decision }): ReactNode {
  const { trail } = decision;
  return (
    trail.length > 0 && (
      <ol className="row no-board-trail" aria-label="So far">
        {[...trail.entries()].map(([depth, { option }]) => (
          <li key={depth}>
            <button
              type="button"
              className="button"
              aria-label={`Change ${option.label}`}
              onClick={() => decision.chooseFrom(depth)}
            >
              {option.label} <span className="muted">×</span>
            </button>
          </li>
        ))}
      </ol>
    )
  );
}

function Distance({ decision }: { decision: Decision }): ReactNode {
  const [typed, setTyped] = useState("");
  const inches = typed.trim().replace(",", ".").replace(/"$/, "");
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        decision.choose(String(Number(inches)));
        setTyped("");
      }}
    >
      <label className="field">
        <span>Inches</span>
        <input
          inputMode="decimal"
          size={6}
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <button type="submit" className="button primary" disabled={!/^\d*\.?\d{1,2}$/.test(inches)}>
        Use this distance
      </button>
    </form>
  );
}

function Chances({ forecast }: { forecast: Forecast }): ReactNode {
  const { skill, use, damage, armor, blows, skillParts, damageParts } = forecast;
  const parts = [
    ...skillParts.map((part) => ({ ...part, of: "Skill" })),
    ...damageParts.map((part) => ({ ...part, of: "Damage" })),
  ];
  return (
    <div className="card stack tight chances">
      <OddsPanel of={{ keys: ["roll"] }} />
      <p>
        Skill {skill} against Use {use}
        {blows > 1 && `, ${blows} times`}
        {armor !== null && ` · Damage ${damage} against Armor ${armor}`}
      </p>
      {parts.map(({ rule, change, of }) => (
        <p key={rule + of} className="muted">
          <RuleLink rule={rule} /> {signed(change)} {of}
        </p>
      ))}
    </div>
  );
}

function UnitRow({
  scene,
  unit,
  decision,
  refereeing,
  selected,
  select,
}: Props & { scene: Scene; unit: Unit }): ReactNode {
  const option = refereeing ? undefined : decision?.prompt.options.find(({ piece }) => piece === unit.id);
  const profile = profileOf(scene, unit);
  const kills = scene.state.units.filter(({ by, seat }) => by === unit.index && seat !== unit.seat).length;
  const gear = new Set([...unit.held, ...unit.stowed].map((index) => itemAt(scene, index).name));
  const condition = { out: "Out of action", fled: "Fled" }[unit.status as string];
  return (
    <button
      type="button"
      className={["no-board-unit", option && "offered", condition && "gone"].filter(Boolean).join(" ")}
      data-piece={unit.id}
      aria-current={selected === unit.id || undefined}
      onClick={() => (option ? decision?.choose(option.key) : select(unit.id))}
    >
      <UnitIcon profile={profile} />
      <span className="push">
        <strong>{nameOf(scene, unit)}</strong>{" "}
        <small className="muted">{condition ?? [...gear].join(", ")}</small>
      </span>
      {kills > 0 && <span className="badge">{counted(kills, "kill")}</span>}
      {!condition && profile.hp > 1 && (
        <span className="badge">
          {hpLeft(scene, unit)} of {profile.hp} {profile.body === "minifig" ? "HP" : "Size"}
        </span>
      )}
    </button>
  );
}
