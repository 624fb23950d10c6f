import { endsOnRoundLimit, type Measure } from "../../engine/contract/measure.ts";
import type { Table } from "./model/state.ts";
import { profileOptions } from "./warbands/profile.ts";
import { isCommon } from "./warbands/rules/weapons.ts";

export const MEASURES: ReadonlyArray<Measure<Table>> = [
  endsOnRoundLimit(({ state }) => state.phase === "scoring"),
  {
    id: "casualties",
    name: "Models taken out a game",
    kind: "mean",
    of: ({ state }) => state.units.filter(({ status }) => status === "out").length,
  },
];

/** The warband rules without which some model would take the field otherwise than it does. */
export function rulesInSetup({ content, rules: { choices } }: Table): string[] {
  const profilesWith = (chosen: typeof choices): string =>
    JSON.stringify(content.musterWith(profileOptions(chosen)).profiles);
  const asTheyAre = profilesWith(choices);
  const entries = content.models.map(({ written }) => written);
  const shapes = (id: string): boolean =>
    (id === "common-weapons" && entries.some(({ gear }) => gear.some(isCommon))) ||
    (id === "ability-costs" && entries.some(({ learned }) => learned.length > 0)) ||
    profilesWith({ ...choices, [id]: { on: false, settings: {} } }) !== asTheyAre;
  return Object.keys(choices).filter((id) => choices[id]?.on && shapes(id));
}
