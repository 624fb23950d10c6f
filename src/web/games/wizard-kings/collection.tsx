import "./map.css";
import "./collection.css";
import "../../collection/printed-card.css";
import soldier from "icon:swordman";
import banner from "icon:vertical-banner";
import type { ReactNode } from "react";
import { counted } from "../../../engine/sentence.ts";
import {
  type ArmyData,
  armyFrom,
  type BlockData,
  kindFrom,
} from "../../../games/wizard-kings/content/army.ts";
import { spellText } from "../../../games/wizard-kings/content/spell.ts";
import { collectionSection } from "../../collection/collection-section.tsx";
import type { CardProps, FigureKit } from "../../collection/contract.ts";
import { figureEditor } from "../../collection/figure-editor.tsx";
import type { ForceKit } from "../../forces/contract.ts";
import { EachOnce } from "../../forces/each-once.tsx";
import { forceSection } from "../../forces/force-section.tsx";
import { spoken } from "../../forms/wording.ts";
import { OwnPowers } from "../../rules/own/own-powers.tsx";
import { BlockFace, BlockPicture, statsOf } from "./block.tsx";
import { BLOCK_WORDING, FOOT } from "./block-wording.ts";

function BlockCard({ figure }: CardProps<BlockData>): ReactNode {
  const kind = kindFrom(figure);
  return (
    <article className="card printed-card wk-block-card" aria-label={`Card of ${kind.name}`}>
      <BlockPicture>
        <BlockFace owner={0} kind={kind} steps={kind.steps} />
      </BlockPicture>
      <div>
        <h2>{kind.name}</h2>
        <p>
          {!kind.isTreasure && `${spoken(kind.role)} · `}
          {statsOf(kind)}
        </p>
        <p className="muted">
          {counted(kind.steps, "step")} at {kind.cost} GP each. An army has {kind.pool}.
        </p>
        {kind.power && (
          <p>
            <b>{kind.power.name}.</b> {spellText(kind.power)}.
          </p>
        )}
        <OwnPowers powers={figure["own-powers"]} />
      </div>
    </article>
  );
}

function ArmyCards({ force }: { force: ArmyData }): ReactNode {
  const { spells, artifacts } = armyFrom(force);
  const bonuses = ["firepower", "strength", "move"] as const;
  return (
    <>
      <EachOnce figures={[force, ...force.includes].flatMap(({ blocks }) => blocks)} Card={BlockCard} />
      <article className="card printed-card">
        <h2>Spells and artifacts</h2>
        {spells.map((spell) => (
          <p key={spell.id}>
            <b>{spell.name}</b>, level {spell.level}. {spellText(spell)}.
          </p>
        ))}
        {artifacts.map((artifact) => (
          <p key={artifact.id}>
            <b>{artifact.name}</b>, {artifact.cost} GP.{" "}
            {bonuses.flatMap((bonus) => (artifact[bonus] ? `+${artifact[bonus]} ${bonus}.` : [])).join(" ")}
          </p>
        ))}
      </article>
    </>
  );
}

const blocks: FigureKit = {
  kind: "figures",
  title: "Blocks",
  noun: "block",
  blurb: "Type in the blocks that you own, or bring them from a spreadsheet.",
  icon: soldier,
  unit: "GP",
  health: "step",
  formats: "spreadsheets: download one from this page to see the columns",
  Card: BlockCard,
  Editor: figureEditor(BlockCard),
  blank: () => FOOT,
  parts: {
    "The block": [
      "name",
      "army",
      "role",
      "rating",
      "move",
      "type",
      "cost",
      "steps",
      "pool",
      "icon",
      "photo",
      "power",
      "printed",
    ],
  },
  wording: { ...BLOCK_WORDING, army: { label: "Army that it is from" } },
};

const armies: ForceKit = {
  kind: "forces",
  title: "Armies",
  noun: "army",
  blurb: "Choose an army's blocks, and write its spells and artifacts.",
  icon: banner,
  namesOthers: true,
  unit: "GP",
  lists: { blocks: "Its own blocks" },
  blank: () => ({ name: "My army", includes: ["common"], blocks: [] }),
  parts: {
    About: ["summary", "includes"],
    Magic: ["spells", "artifacts"],
    "Change a block, for this army alone": ["blocks"],
  },
  wording: BLOCK_WORDING,
  lookOf: () => blocks,
  offers: () => [{ label: "Add", list: "blocks" }],
  lineOf(member) {
    const { name = "", rating, cost = 0, steps = 0 } = member as Partial<BlockData>;
    return {
      name,
      cost: 0,
      detail: [rating, `${counted(steps, "step")} at ${cost} GP`].filter(Boolean).join(" · "),
    };
  },
  Cards: ArmyCards,
};

export const COLLECTION = [collectionSection(blocks), forceSection(armies)];
