import type { ReactNode } from "react";
import { counted, listed } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { hitFaces } from "../../../games/wizard-kings/base/combat-turn.ts";
import { spellsKnown } from "../../../games/wizard-kings/base/spell-lore.ts";
import type { Artifact, Kind } from "../../../games/wizard-kings/content/army.ts";
import { spellText } from "../../../games/wizard-kings/content/spell.ts";
import { armyOf } from "../../../games/wizard-kings/model/blocks.ts";
import { OwnPowers } from "../../rules/own/own-powers.tsx";
import { RuleLink } from "../../ui/rule-link.tsx";
import { BlockFace, BlockPicture, statsOf } from "./block.tsx";
import type { Scene } from "./scene.ts";

/** The rule that explains a block's role or type. */
const RULE_FOR: Partial<Record<Kind["role"] | Kind["type"], string>> = {
  wizard: "spells",
  hero: "heroes",
  castle: "forts",
  haven: "forts",
  treasure: "treasure",
  flyer: "flyers",
  aquatic: "aquatics",
  amphibian: "aquatics",
  horse: "terrain-bonus",
  forest: "terrain-bonus",
  desert: "terrain-bonus",
  mountain: "hexside-limits",
};

const WHEN: Record<string, string> = { A: "early", B: "midway", C: "last" };

interface DetailsProps {
  scene: Scene;
  owner: Seat;
  kind: Kind;
  steps: number;
  artifact?: Artifact;
}

/** All that there is to know of a block, whether it is on the map or for sale. */
export function BlockDetails({ scene, owner, kind, steps, artifact }: DetailsProps): ReactNode {
  const rules = [RULE_FOR[kind.role], RULE_FOR[kind.type], kind.power ? "chaos" : undefined].flatMap(
    (rule) => rule ?? [],
  );
  return (
    <>
      <header className="wk-details">
        <BlockPicture>
          <BlockFace owner={owner} kind={kind} steps={steps} hasArtifact={artifact !== undefined} />
        </BlockPicture>
        <div>
          <h2>{kind.name}</h2>
          <p>{statsOf(kind)}</p>
          <p className="muted">
            {steps} of {counted(kind.steps, "step")}, at {kind.cost} GP each
          </p>
        </div>
      </header>
      {kind.firepower > 0 && (
        <p>
          <RuleLink rule="combat-turns">Acts {WHEN[kind.rating?.charAt(0) ?? ""]}</RuleLink> in a round. Rolls
          a die for each step, and <RuleLink rule="hits">hits</RuleLink> on {hitFaces(kind.firepower)}.
        </p>
      )}
      {(rules.length > 0 || artifact) && (
        <p className="row">
          {rules.map((rule) => (
            <RuleLink key={rule} rule={rule} />
          ))}
          {artifact && <RuleLink rule="artifacts">Bears the {artifact.name}</RuleLink>}
        </p>
      )}
      <OwnPowers powers={kind["own-powers"]} />
      {spellsKnown(armyOf(scene, owner), kind).map((spell) => (
        <p key={spell.id}>
          <strong>{spell.name}</strong> <span className="badge">{counted(spell.level, "step")}</span>{" "}
          <span className="muted">{spellText(spell)}.</span>
        </p>
      ))}
      <small className="muted">
        {kind.printed.length > 0
          ? `Its printed ${listed(kind.printed)} ${kind.printed.length > 1 ? "are" : "is"} known; the rest are stand-ins.`
          : "Its figures are stand-ins."}
      </small>
    </>
  );
}
