import scroll from "icon:scroll-unfurled";
import type { ComponentType } from "react";
import type { Fields } from "../../engine/plain-data.ts";
import type { FieldWords, Wording } from "../forms/contract.ts";
import { ItemControl } from "../forms/item-control.tsx";
import type { FormParts } from "../forms/schema-form.tsx";
import type { Section } from "./contract.ts";
import { kindSection, withPreview } from "./item-page.tsx";

interface ScenarioForm<Setup> {
  /** A new one's fields, besides its name and seats. */
  blank: Fields;
  /** The game's own, which follow the seats. */
  parts: FormParts;
  wording: Wording;
  /** When a tip can be shown: names for some of the game's prompts and events, by id. */
  moments: Record<string, string>;
  Preview: ComponentType<{ value: Setup }>;
}

/** For a number that names a seat, which files count from 0 and players from 1. */
export function seatWords(label: string, none: string, seats: number): FieldWords {
  const names = Array.from({ length: seats }, (_, seat) => [seat, `Seat ${seat + 1}`]);
  return { label, none, choices: Object.fromEntries(names) };
}

const WORDING: Wording = {
  rules: {
    label: "Rule set",
    none: "The game's usual",
    Control: (props) => (
      <ItemControl {...props} field={{ type: "item", kind: "rule-sets", noun: "rule set", optional: true }} />
    ),
  },
  order: { label: "Place in the list", help: "The lowest is what Play starts." },
  "fewest-seats": { label: "Fewest players", none: "All seats" },
  seats: { noun: "seat" },
  tips: { noun: "tip", help: "Each is shown once, when its moment first comes.", titledBy: ["text"] },
  "tips.rule": {
    label: "About the rule",
    help: "A rule's id. While that rule is off, the tip is not shown.",
  },
  rounds: { label: "Last round", help: "After it, the standings decide." },
};

export function scenarioSection<Setup>({
  blank,
  parts,
  wording,
  moments,
  Preview,
}: ScenarioForm<Setup>): Section {
  return kindSection(
    {
      kind: "scenarios",
      title: "Scenarios",
      noun: "scenario",
      blurb: "Who fights, on what ground, and how it is won.",
      icon: scroll,
      namesOthers: true,
      blank: ({ scenarios, forces }) => ({
        name: "My scenario",
        ...blank,
        seats: [0, 1].map((seat) => ({ force: scenarios[0]?.forces[seat] ?? forces[0]?.id })),
      }),
      parts: {
        Scenario: ["name", "rules", "order", "fewest-seats", "summary"],
        Seats: ["seats"],
        ...parts,
        Tips: ["tips"],
      },
      wording: { ...WORDING, "tips.when": { label: "Shown", choices: moments }, ...wording },
      table: (scenario) => ({ scenario }),
    },
    withPreview(Preview),
  );
}
