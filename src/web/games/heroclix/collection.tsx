import cape from "icon:cape";
import team from "icon:three-friends";
import type { ReactNode } from "react";
import { textOf } from "../../../engine/content/loose.ts";
import { slug } from "../../../engine/names.ts";
import { isFields } from "../../../engine/plain-data.ts";
import type { ForceFile } from "../../../games/heroclix/files/force-file.ts";
import { POWER_IDS, POWERS } from "../../../games/heroclix/terms/powers.ts";
import { collectionSection } from "../../collection/collection-section.tsx";
import type { FigureKit } from "../../collection/contract.ts";
import { figureEditor } from "../../collection/figure-editor.tsx";
import type { ForceKit } from "../../forces/contract.ts";
import { EachOnce } from "../../forces/each-once.tsx";
import { forceSection } from "../../forces/force-section.tsx";
import { membersIn } from "../../forces/members.tsx";
import type { EditorProps } from "../../workshop/item-page.tsx";
import { DialEditor, FIRST_DIAL, type PowerChoice } from "../clix/dial-editor.tsx";
import { outlineOf } from "../clix/members.ts";
import { HeroCard } from "./printed-card.tsx";

function DialPart(props: EditorProps): ReactNode {
  const specials = membersIn(props.draft.data, "special-powers")
    .map((special) => textOf(isFields(special) && special.name))
    .filter(slug)
    .map((name): PowerChoice => ({ id: slug(name), name, colour: "white" }));
  return (
    <DialEditor
      {...props}
      powersFor={(stat) => [
        ...POWER_IDS.filter((id) => POWERS[id].slot === stat).map((id) => ({ id, ...POWERS[id] })),
        ...specials,
      ]}
    />
  );
}

const POWER_NAMES = Object.fromEntries(POWER_IDS.map((id) => [id, POWERS[id].name]));
const TEXT = { blank: { name: "" } };

const figures: FigureKit = {
  kind: "figures",
  title: "Figures",
  noun: "figure",
  blurb: "Import the figures that you own, search them, or make your own.",
  icon: cape,
  unit: "points",
  health: "click",
  formats: "HCUnits sets and teams, forum dial code, and spreadsheets",
  Card: HeroCard,
  Editor: figureEditor(HeroCard, DialPart),
  blank: () => ({ name: "New figure", points: 50, dial: FIRST_DIAL }),
  parts: {
    "The figure": [
      "name",
      "set",
      "points",
      "range",
      "targets",
      "size",
      "icon",
      "photo",
      "unique",
      "prime",
      "bystander",
      "symbols",
      "keywords",
      "generic-keywords",
    ],
    "Card text": ["traits", "special-powers", "team-abilities", "notes"],
    More: ["starting-lines", "ko-after", "improved-movement", "improved-targeting", "base", "passengers"],
  },
  wording: {
    keywords: { label: "Named keywords", noun: "named keyword" },
    "generic-keywords": { noun: "generic keyword" },
    traits: { ...TEXT, noun: "trait", help: "A trait always applies." },
    "special-powers": {
      ...TEXT,
      noun: "special power",
      help: "Once it has a name, it can be picked for a slot of the dial.",
    },
    text: { label: "Text that is not enforced" },
    powers: { label: "Can use", noun: "standard power", choices: POWER_NAMES },
    modifiers: { noun: "modifier", blank: { value: "attack", by: 1 } },
    "grants-keywords": { noun: "keyword" },
    "removes-keywords": { noun: "keyword" },
    "team-abilities": { noun: "team ability", help: "Shown on the card, and not enforced." },
    notes: { noun: "note" },
    "starting-lines": { label: "Other starting lines", noun: "starting line" },
    "ko-after": { label: "Clicks that a KO follows, in the middle of the dial", noun: "KO" },
    base: { label: "Base, in squares", places: ["Across", "Down"] },
  },
};

const forces: ForceKit = {
  kind: "forces",
  title: "Forces",
  noun: "force",
  blurb: "Build to a total, see which themes you qualify for, and print the cards.",
  icon: team,
  namesOthers: true,
  unit: "points",
  buildTotal: { min: 0, step: 50 },
  scenario: "harbour-standoff",
  lists: { figures: "Starting force", sideline: "Sideline" },
  blank: () => ({ name: "My force", "build-total": 300, figures: [] }),
  parts: { About: ["summary"] },
  wording: { figures: { label: "Starting force" } },
  lookOf: () => figures,
  offers: ({ id, costs }) => [
    ...(costs
      ? [...new Set(costs)].map((points) => ({
          label: `Add at ${points}`,
          list: "figures",
          member: { figure: id, points },
        }))
      : [{ label: "Add", list: "figures", member: id }]),
    { label: "Sideline", list: "sideline", member: id },
  ],
  lineOf(member, find, list) {
    const line = isFields(member) && "figure" in member ? member : undefined;
    const { name, points } = outlineOf(line?.figure ?? member, find);
    return { name, cost: list === "sideline" ? 0 : Number(line?.points ?? points) };
  },
  Cards: ({ force }: { force: ForceFile }) => (
    <EachOnce figures={[...force.figures, ...force.sideline]} Card={HeroCard} />
  ),
};

export const COLLECTION = [collectionSection(figures), forceSection(forces)];
