import { type ReactNode, useMemo } from "react";
import { inchesText, parsePoint } from "../../../boards/open/geometry.ts";
import { withoutPlugins } from "../../../engine/own/own-rules.ts";
import { tableOn } from "../../../engine/play/position.ts";
import { Rulebook } from "../../../engine/rulebook.ts";
import { counted } from "../../../engine/sentence.ts";
import { armorPool } from "../../../games/brikwars/base/harm.ts";
import { moveOf } from "../../../games/brikwars/base/readiness.ts";
import { skillPool } from "../../../games/brikwars/base/rolls.ts";
import { brikwars } from "../../../games/brikwars/game.ts";
import { attacksValue } from "../../../games/brikwars/model/points.ts";
import type { Scene, Table, Unit } from "../../../games/brikwars/model/state.ts";
import {
  abilitiesOf,
  costLost,
  groundOf,
  hpLeft,
  itemAt,
  nameOf,
  profileOf,
} from "../../../games/brikwars/model/units.ts";
import { diceText } from "../../../games/brikwars/terms/dice-sum.ts";
import type { Item } from "../../../games/brikwars/terms/profile.ts";
import { unenforcedOn } from "../../../games/brikwars/warbands/wording.ts";
import { OwnPowers } from "../../rules/own/own-powers.tsx";
import { Card } from "../../table/card.tsx";
import { Icon } from "../../ui/icon.tsx";
import { UnenforcedNotes } from "../../ui/not-enforced.tsx";
import { RuleLink } from "../../ui/rule-link.tsx";
import { SeatMark } from "../../ui/seats.tsx";
import { patchAt, TERRAIN_EFFECTS } from "./baseplate.tsx";
import { statesOf } from "./pieces.tsx";
import { findUnit, outlineOf, type Props, sceneOf } from "./scene.ts";

function itemFigures({ kind, use, range, thrown, reach, damage, shots, pointed, enchantment }: Item): string {
  if (kind === "tool") return "";
  const carry =
    range > 0
      ? inchesText(range)
      : reach > 0
        ? `reach ${inchesText(reach)}`
        : thrown && `thrown ${diceText(thrown)}"`;
  const effect =
    kind === "launcher" ? "fires an explosive" : `${kind === "shield" ? "parries " : ""}${diceText(damage)}`;
  return [
    `Use ${use}`,
    carry,
    effect,
    shots > 1 && `${shots} shots`,
    pointed && "pointed",
    enchantment && "imbued",
  ]
    .filter(Boolean)
    .join(" · ");
}

function Gear({ scene, unit }: { scene: Scene; unit: Unit }): ReactNode {
  const lines = (["held", "stowed"] as const).flatMap((list) => {
    const items = unit[list].map((index) => itemAt(scene, index));
    return [...new Set(items)].map((item) => ({
      list,
      item,
      count: items.filter((each) => each === item).length,
    }));
  });
  return (
    <ul className="bw-gear">
      {[...lines.entries()].map(([key, { list, item, count }]) => (
        <li key={key}>
          <span>
            {count > 1 && `${count} × `}
            {item.name}
            {list === "stowed" && <span className="muted"> (stowed)</span>}
          </span>
          <span className="muted">{itemFigures(item)}</span>
        </li>
      ))}
      {profileOf(scene, unit).bodyArmor && (
        <li>
          <RuleLink rule="heavy-gear">Body Armor</RuleLink>
          <span className="muted">counted above</span>
        </li>
      )}
    </ul>
  );
}

function UnitCard({ scene, unit, rules }: { scene: Scene; unit: Unit } & Pick<Props, "rules">): ReactNode {
  const profile = profileOf(scene, unit);
  // The figures count gear, auras and magic, which only the rules can add up.
  const rulebook = useMemo(() => new Rulebook(brikwars.rules, withoutPlugins(rules)), [rules]);
  const table = tableOn({ game: brikwars, content: scene.content, rules: rulebook }, scene.state) as Table;
  const abilities = abilitiesOf(scene, unit, rules["ability-costs"]?.on === true).filter(
    (id) => rules[id]?.on,
  );
  const figures = {
    Skill: profile.mind === "none" ? "crew" : diceText(skillPool(table, unit)),
    [profile.flies ? "Fly" : "Move"]: inchesText(moveOf(table, unit)),
    Armor: diceText(armorPool(table, unit)),
    Attacks: attacksValue.of(table, profile.attacks, { unit }),
    [profile.body === "minifig" ? "HP" : "Size"]: `${hpLeft(scene, unit)}/${profile.hp}`,
  };
  const repertoires = [
    abilities.includes("heroic-ego") && profile.cliche,
    abilities.includes("magicks") && profile.magick,
  ];
  const written = scene.content.models[unit.index]?.written;
  const states = [
    unit.squad,
    ...statesOf(scene, unit),
    unit.status === "on-table" && profile.mind !== "none" && `${counted(unit.actions, "Action")} left`,
  ];
  return (
    <section className="card bw-card" aria-label={nameOf(scene, unit)}>
      <header>
        <h2>
          <Icon outline={outlineOf(profile)} /> {nameOf(scene, unit)}
        </h2>
        <span className="muted">
          <SeatMark seat={unit.seat} /> <span className="bw-class">{profile.class}</span>
          {unit.cost > 0 && ` · ${unit.cost} CP`}
        </span>
      </header>
      <dl className="bw-figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Gear scene={scene} unit={unit} />
      <p className="bw-links">
        {abilities.map((id) => (
          <RuleLink key={id} rule={id} />
        ))}
        {repertoires.map(
          (each) =>
            each && (
              <RuleLink key={each.name} rule="feats">{`${each.name}: ${each.feats.join(", ")}`}</RuleLink>
            ),
        )}
        {profile.injuries.length > 0 && (
          <RuleLink rule="lasting-injuries">{`Injuries: ${profile.injuries.join(", ")}`}</RuleLink>
        )}
      </p>
      <OwnPowers powers={written?.["own-powers"]} />
      <UnenforcedNotes notes={written && unenforcedOn(written)} />
      <p className="muted">{states.filter(Boolean).join(" · ")}</p>
    </section>
  );
}

function Armies({ scene, rules }: { scene: Scene } & Pick<Props, "rules">): ReactNode {
  const { state, content } = scene;
  const goal = content.scenario["gold-to-win"];
  const rout = rules["forced-rout"];
  const breaksAt = rout?.on && !rout.settings.test ? Number(rout.settings.share) : undefined;
  return (
    <Card
      title={
        content.scenario.table === "none"
          ? "Armies"
          : `Armies · round ${state.round} of ${content.scenario.rounds}`
      }
    >
      {[...state.armies.entries()].map(([seat, { cost, routed }]) => (
        <div key={seat} className="bw-army">
          <span>
            <SeatMark seat={seat} /> {content.scenario.seats[seat]?.force.name}
          </span>
          <span className="muted">{routed ? "routed" : `${costLost(scene, seat)} of ${cost} CP lost`}</span>
          <span className="bw-losses" aria-hidden="true">
            <span style={{ width: `${(100 * costLost(scene, seat)) / (cost || 1)}%` }} />
            {breaksAt && <i style={{ left: `${breaksAt}%` }} />}
          </span>
        </div>
      ))}
      {goal !== undefined && (
        <p className="muted">
          Hold {counted(goal, "chest")} of <RuleLink rule="gold">gold</RuleLink> as your turn begins, and you
          win.
        </p>
      )}
      {breaksAt && (
        <p className="muted">
          An army <RuleLink rule="forced-rout">routs</RuleLink> at {breaksAt}%.
        </p>
      )}
    </Card>
  );
}

export function Panel(props: Props): ReactNode {
  const { selected, decision, rules } = props;
  const scene = sceneOf(props);
  const point = parsePoint(selected ?? "");
  const patch = point && patchAt(groundOf(scene), point);
  const isInterrupting = decision?.prompt.interruption || decision?.prompt.setUp;
  const subject = findUnit(scene, decision?.prompt.subject);
  const unit = (isInterrupting && subject) || (findUnit(scene, selected) ?? subject);
  return (
    <>
      {unit && <UnitCard scene={scene} unit={unit} rules={rules} />}
      {!unit && patch && (
        <Card title={patch.type ?? patch.kind}>
          <p>
            <RuleLink rule="terrain" />: {TERRAIN_EFFECTS[patch.kind]}.
          </p>
        </Card>
      )}
      <Armies scene={scene} rules={rules} />
    </>
  );
}
