import "./warbands/warbands.css";
import sword from "icon:broadsword";
import meeple from "icon:meeple";
import banner from "icon:vertical-banner";
import type { ReactNode } from "react";
import { modelCosts } from "../../../games/brikwars/warbands/price.ts";
import {
  type Gear,
  gearEntry,
  type UnitEntry,
  unitEntry,
} from "../../../games/brikwars/warbands/warband-file.ts";
import { collectionSection } from "../../collection/collection-section.tsx";
import type { FigureKit } from "../../collection/contract.ts";
import { Select } from "../../ui/fields.tsx";
import type { Section } from "../../workshop/contract.ts";
import type { EditorProps } from "../../workshop/item-page.tsx";
import { UNIT_LOOK, WEAPON_LOOK } from "./warbands/from-collection.tsx";
import { GearEditor, gearOnOffer } from "./warbands/gear-editor.tsx";
import { StatCard } from "./warbands/stat-card.tsx";
import { UnitEditor } from "./warbands/unit-editor.tsx";

/** A unit has no warband yet to say what the rules are, so they are all on. */
const RULES = {};
const WARBANDS = "/games/brikwars/forces";
const FORMATS = "stat blocks, weapon lines, army lists, the army generator's JSON, and spreadsheets";

function UnitPart({ draft, value }: EditorProps): ReactNode {
  const entry = unitEntry.safeParse(draft.data).data ?? (value as UnitEntry | undefined);
  return (
    entry && (
      <div className="card unit-body">
        <UnitEditor entry={entry} rules={RULES} mounts={[]} findings={[]} onChange={draft.type} />
        <div className="unit-preview">
          <StatCard entry={entry} rules={RULES} cost={modelCosts({ units: [entry] }, RULES)[0] ?? 0} />
        </div>
      </div>
    )
  );
}

function WeaponPart({ draft, value }: EditorProps): ReactNode {
  const piece = gearEntry.safeParse(draft.data).data ?? (value as Gear | undefined);
  return (
    piece && (
      <div className="card stack">
        <WEAPON_LOOK.Card figure={piece as never} />
        <Select
          label="Made from"
          value={piece.item}
          options={gearOnOffer(RULES)}
          onChange={(item) => draft.change({ ...piece, item })}
        />
        <GearEditor piece={piece} rules={RULES} onChange={draft.type} />
      </div>
    )
  );
}

const unformed = { formats: FORMATS, forcesAddress: WARBANDS, parts: {}, wording: {} };

const units: FigureKit = {
  ...{ ...unformed, ...UNIT_LOOK },
  kind: "figures",
  title: "Units",
  noun: "unit",
  blurb: "Paste stat blocks and army lists from a forum, or make units to use in any warband.",
  icon: meeple,
  Editor: UnitPart,
  blank: () => ({ name: "New unit" }),
};

const weapons: FigureKit = {
  ...{ ...unformed, ...WEAPON_LOOK },
  kind: "weapons",
  title: "Weapons",
  noun: "weapon",
  blurb: "Paste weapon lines, or make weapons to hand to any unit.",
  icon: sword,
  Editor: WeaponPart,
  blank: () => ({ item: "short-ranged", name: "New weapon" }),
};

export const COLLECTION: Section[] = [
  collectionSection(units),
  collectionSection(weapons, false),
  {
    id: "forces",
    title: "Warbands",
    blurb: "Build a warband, and print its cards and roster.",
    icon: banner,
    href: () => WARBANDS,
  },
];
