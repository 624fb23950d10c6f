import hood from "icon:hood";
import team from "icon:three-friends";
import type { ReactNode } from "react";
import { isFields } from "../../../engine/plain-data.ts";
import type { MonsterFile } from "../../../games/clix/monsters/monster-file.ts";
import type { FigureFile } from "../../../games/dungeons/files/figure-file.ts";
import {
  type ForceFile,
  HIGHEST_STARTING_LEVEL,
  printedOf,
} from "../../../games/dungeons/files/force-file.ts";
import { ABILITIES, ABILITY_IDS } from "../../../games/dungeons/terms/abilities.ts";
import { clickAtLevel, costAtLevel, costsByLevel } from "../../../games/dungeons/terms/levels.ts";
import { collectionSection } from "../../collection/collection-section.tsx";
import type { CardProps, FigureKit } from "../../collection/contract.ts";
import { figureEditor } from "../../collection/figure-editor.tsx";
import type { ForceKit, Offer } from "../../forces/contract.ts";
import { EachOnce } from "../../forces/each-once.tsx";
import { forceSection } from "../../forces/force-section.tsx";
import type { ControlProps } from "../../forms/contract.ts";
import { TextControl } from "../../forms/simple-controls.tsx";
import { useRules } from "../../ui/rule-link.tsx";
import type { EditorProps } from "../../workshop/item-page.tsx";
import { DialEditor, FIRST_DIAL } from "../clix/dial-editor.tsx";
import { outlineOf } from "../clix/members.ts";
import { PrintedCard, powersOnDial } from "../clix/printed-card.tsx";
import { COLOURS, lookOfAbility } from "./figure-card.tsx";

const GUEST = "horrorclix";
const KINDS = { hero: "Hero", spawn: "Mage Spawn", warrior: "Warrior" };

function DelverCard({ figure, isPrinted }: CardProps<FigureFile | MonsterFile>): ReactNode {
  const ruleOf = useRules();
  const { dial, summary } = figure;
  const card = {
    dial,
    isPrinted,
    outline: hood,
    powerOf: (id: string) => lookOfAbility(id, !("kind" in figure), ruleOf),
  };
  if (!("kind" in figure)) {
    return (
      <PrintedCard
        {...card}
        printed={figure}
        about={figure.classes.join(", ")}
        powers={[...powersOnDial(dial), ...figure.continuous]}
      />
    );
  }
  const { kind, points, mounted, tags, start } = figure;
  const levels = kind === "hero" ? costsByLevel(points) : [];
  return (
    <PrintedCard
      {...card}
      printed={{ ...figure, points: levels[0] ?? Number(points), targets: figure.arrows }}
      about={[KINDS[kind], ...(mounted ? ["mounted"] : []), ...tags].join(", ")}
      powers={powersOnDial(dial)}
    >
      {levels.length > 0 && (
        <p>
          Levels 1 to {levels.length} cost {levels.join(", ")}. Level 1 starts on click {clickAtLevel(1) + 1},
          and each level one click earlier.
        </p>
      )}
      {kind !== "hero" && start > 0 && <p>Starts on click {start + 1}.</p>}
      <p className="muted">{summary}</p>
    </PrintedCard>
  );
}

function DialPart(props: EditorProps): ReactNode {
  const powers = ABILITY_IDS.map((id) => ({ id, ...ABILITIES[id], colour: COLOURS[ABILITIES[id].colour] }));
  return <DialEditor {...props} powersFor={(stat) => powers.filter(({ slot }) => slot === stat)} />;
}

/** One cost, or five between commas. What is neither yet is kept as it is typed. */
function Costs({ value, onChange, ...named }: ControlProps): ReactNode {
  function read(typed: unknown): void {
    const text = String(typed ?? "");
    const costs = /^\d+((, ?\d+){4})?$/.test(text) ? text.split(",").map(Number) : [text];
    onChange(costs.length > 1 ? costs : costs[0]);
  }
  return (
    <TextControl {...named} field={{ type: "written" }} value={[value].flat().join(", ")} onChange={read} />
  );
}

const figures: FigureKit = {
  kind: "figures",
  title: "Figures",
  noun: "figure",
  blurb: "Import your Heroes, Spawn and warriors, search them, or make your own.",
  icon: hood,
  unit: "points",
  health: "click",
  formats: "the Mage Knight database dump and dial JSON, and spreadsheets",
  Card: DelverCard,
  Editor: figureEditor(DelverCard, DialPart),
  blank: () => ({ name: "New figure", kind: "spawn", points: 20, dial: FIRST_DIAL }),
  parts: {
    "The figure": [
      "name",
      "kind",
      "points",
      "range",
      "arrows",
      "start",
      "icon",
      "photo",
      "mounted",
      "summary",
      "tags",
      "notes",
    ],
  },
  wording: {
    kind: { choices: KINDS },
    points: { Control: Costs, help: "For a Hero: level 5's cost, or all five between commas." },
    start: { label: "Clicks before its start" },
    tags: { noun: "tag", help: "Necromancy goes by Zombie and Skeleton." },
    notes: { noun: "note", help: "Shown on the card, and not enforced." },
  },
};

const forces: ForceKit = {
  kind: "forces",
  title: "Teams",
  noun: "team",
  blurb: "Pick your Heroes and your share of the Spawn pool, and print the cards.",
  icon: team,
  namesOthers: true,
  unit: "points",
  buildTotal: { min: 0, step: 10 },
  guests: [GUEST],
  lists: { heroes: "Heroes", spawn: "Spawn pool" },
  blank: () => ({ name: "My team", heroes: [], spawn: [] }),
  parts: { About: ["summary", "veterans"] },
  wording: { veterans: { label: "Veterans, held to no total and no level" } },
  lookOf: () => figures,
  offers({ game, id, tags, costs }): Offer[] {
    const member = game === GUEST ? { monster: id } : id;
    const [joins, spawns] = [
      { label: "Team", list: "heroes", member },
      { label: "Pool", list: "spawn", member },
    ];
    if (costs) {
      return costs
        .slice(0, HIGHEST_STARTING_LEVEL)
        .map((_, at) => ({ ...joins, label: `Level ${at + 1}`, member: { figure: id, level: at + 1 } }));
    }
    return game !== GUEST && (tags.includes("Spawn") || tags.includes("Mounted"))
      ? [spawns]
      : [joins, spawns];
  },
  lineOf(member, find) {
    const { figure, monster, level = 1 } = isFields(member) ? member : { figure: member };
    const { name, points, costs } = outlineOf(monster ?? figure, (id) =>
      find(id, monster ? GUEST : undefined),
    );
    const levels = costs ?? (isFields(figure) && figure.kind === "hero" ? points : undefined);
    return levels
      ? { name, cost: costAtLevel(levels, Number(level)), detail: `level ${level}` }
      : { name, cost: points };
  },
  Cards: ({ force }: { force: ForceFile }) => (
    <EachOnce figures={[...force.heroes, ...force.spawn].map(printedOf)} Card={DelverCard} />
  ),
};

export const COLLECTION = [collectionSection(figures), forceSection(forces)];
