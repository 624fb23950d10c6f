import ghost from "icon:ghost";
import pack from "icon:minions";
import type { ReactNode } from "react";
import { counted } from "../../../engine/sentence.ts";
import type { Click } from "../../../games/clix/dial.ts";
import type { MonsterFile } from "../../../games/clix/monsters/monster-file.ts";
import { MONSTER_POWER_IDS, MONSTER_POWERS } from "../../../games/clix/monsters/powers.ts";
import type { ForceFile } from "../../../games/horrorclix/files/force-file.ts";
import { collectionSection } from "../../collection/collection-section.tsx";
import type { CardProps, FigureKit } from "../../collection/contract.ts";
import { figureEditor } from "../../collection/figure-editor.tsx";
import type { ForceKit } from "../../forces/contract.ts";
import { EachOnce } from "../../forces/each-once.tsx";
import { forceSection } from "../../forces/force-section.tsx";
import type { ControlProps } from "../../forms/contract.ts";
import { ItemControl } from "../../forms/item-control.tsx";
import { spoken } from "../../forms/wording.ts";
import { useRules } from "../../ui/rule-link.tsx";
import type { EditorProps } from "../../workshop/item-page.tsx";
import { DialEditor, FIRST_DIAL, type PowerChoice } from "../clix/dial-editor.tsx";
import { outlineOf } from "../clix/members.ts";
import { PrintedCard, powersOnDial } from "../clix/printed-card.tsx";
import { colourOf, drawn, faceOf, lookOfPower, printedNotes, SYMBOL_NAMES } from "./monster-card.tsx";

function PrintedMonster({ figure, isPrinted }: CardProps<MonsterFile>): ReactNode {
  const ruleOf = useRules();
  const dial = figure.dial.map((click) => click.map(drawn) as Click);
  const back = figure["other-side"];
  const names = (ids: readonly string[]): string => ids.map((id) => ruleOf(id)?.name ?? id).join(", ");
  const behind = [
    ...(back?.continuous ?? []),
    ...(back?.["hourglass-powers"] ?? []),
    ...Object.values(back?.swaps ?? {}),
  ];
  const facts = [
    figure.unique && "Unique.",
    ...figure.symbols.map((symbol) => `${SYMBOL_NAMES[symbol]}.`),
    figure.continuous.length > 0 && `Always: ${names(figure.continuous)}.`,
    figure["cabal-powers"].length > 0 && `Shares with its cabal: ${names(figure["cabal-powers"])}.`,
    figure["crypt-bonus"] > 0 && `${counted(figure["crypt-bonus"], "more card")} in the crypt.`,
    printedNotes(figure, false),
    ...Object.entries(back?.swaps ?? {}).map(([from, to]) => `There, ${names([from])} is ${names([to])}.`),
    back && back.continuous.length > 0 && `There, always: ${names(back.continuous)}.`,
  ];
  return (
    <PrintedCard
      {...{ dial, faceOf, isPrinted }}
      printed={figure}
      outline={ghost}
      about={[...figure.classes, figure.cabal && `${figure.cabal} cabal`].filter(Boolean).join(", ")}
      powerOf={(id) => lookOfPower(id, ruleOf)}
      powers={[
        ...powersOnDial(dial),
        ...figure.continuous,
        ...figure["hourglass-powers"],
        ...figure["cabal-powers"],
        ...behind,
      ]}
    >
      <p className="muted">{facts.filter(Boolean).join(" ")}</p>
    </PrintedCard>
  );
}

const ON_A_DIAL: PowerChoice[] = [
  ...MONSTER_POWER_IDS.filter((id) => MONSTER_POWERS[id].type !== "cabal").map((id) => ({
    id,
    name: MONSTER_POWERS[id].name,
    colour: colourOf(id),
  })),
  ...[2, 3, 4, 5, 6]
    .map((number) => `insanity-${number}`)
    .map((id) => ({ id, name: spoken(id), colour: colourOf("insanity") })),
];

function DialPart(props: EditorProps): ReactNode {
  return (
    <DialEditor
      {...props}
      powersFor={() => ON_A_DIAL}
      help='For an hourglass, type "hourglass" as the value.'
    />
  );
}

const monsters: FigureKit = {
  kind: "monsters",
  title: "Monsters",
  noun: "monster",
  blurb: "Type in the monsters that you own, or bring them from a spreadsheet.",
  icon: ghost,
  unit: "points",
  health: "click",
  formats: "spreadsheets: download one from this page to see the columns",
  Card: PrintedMonster,
  Editor: figureEditor(PrintedMonster, DialPart),
  blank: () => ({ name: "New monster", points: 50, dial: FIRST_DIAL }),
  parts: {
    "The monster": [
      "name",
      "points",
      "range",
      "targets",
      "start",
      "crypt-bonus",
      "icon",
      "photo",
      "unique",
      "summary",
      "symbols",
      "classes",
    ],
    "Its card": ["continuous", "hourglass-powers", "cabal", "cabal-powers", "other-side", "notes"],
  },
  wording: {
    start: { label: "Starting click" },
    classes: { noun: "class" },
    continuous: { label: "Continuous powers", noun: "power" },
    "hourglass-powers": { noun: "power" },
    "cabal-powers": { noun: "power" },
    swaps: { noun: "swap", places: ["On the dial", "Means here"] },
    notes: { noun: "note", help: "Shown on the card, and not enforced." },
  },
};

function CardMenu(props: ControlProps): ReactNode {
  return <ItemControl {...props} field={{ type: "item", kind: "twists", noun: "card" }} />;
}

const forces: ForceKit = {
  kind: "forces",
  title: "Armies",
  noun: "army",
  blurb: "Enter one monster in a race, or build an army to a total.",
  icon: pack,
  namesOthers: true,
  unit: "points",
  buildTotal: { min: 100, step: 100 },
  lists: { monsters: "Monsters" },
  blank: () => ({ name: "My army", monsters: [] }),
  parts: { About: ["summary", "crypt"] },
  wording: {
    crypt: {
      noun: "card",
      help: "Cards that it always brings. Its player picks the rest.",
      Item: CardMenu,
    },
  },
  lookOf: () => monsters,
  offers: ({ id }) => [{ label: "Add", list: "monsters", member: id }],
  lineOf(member, find) {
    const { name, points } = outlineOf(member, find);
    return { name, cost: points };
  },
  Cards: ({ force }: { force: ForceFile }) => <EachOnce figures={force.monsters} Card={PrintedMonster} />,
};

export const COLLECTION = [collectionSection(monsters), forceSection(forces)];
