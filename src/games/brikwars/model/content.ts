import { slug } from "../../../engine/names.ts";
import type { Seat } from "../../../engine/table.ts";
import { fieldWith, type Ground } from "../files/ground.ts";
import type { Scenario } from "../files/scenario-file.ts";
import type { TableFile } from "../files/table-file.ts";
import { HAND_WEAPON, SHORT_RANGED, TOOL } from "../terms/equipment.ts";
import type { Item, Profile } from "../terms/profile.ts";
import { type ProfileOptions, profileOfEntry } from "../warbands/profile.ts";
import type { UnitEntry } from "../warbands/warband-file.ts";

/** One model of a warband's entry. */
export interface Model {
  id: string;
  name: string;
  seat: Seat;
  /** The entry's place in its warband, and this model's among that entry's. */
  entry: number;
  nth: number;
  written: UnitEntry;
}

/** The models as one choice of rules makes them. */
export interface Muster {
  /** One for each model. */
  profiles: Profile[];
  /** Every item in the battle. The state knows items by their place in this list. */
  armory: Item[];
  /** For each model, the items that it brings. */
  kits: number[][];
  /** Some item gives its holder an ability. */
  lendsAbilities: boolean;
  /** For each model, its own abilities and those that any item could lend it. */
  repertoires: string[][];
}

export interface Content {
  scenario: Scenario;
  table: TableFile;
  models: Model[];
  musterWith(options: ProfileOptions): Muster;
  groundWithout(removed: readonly number[]): Ground;
}

/** These head the armory, since a unit can come by one that nobody brought. */
export const COMMON_ITEMS = [HAND_WEAPON, SHORT_RANGED, TOOL];

/** Where the units in an attack are stood, in a battle that has no board. */
const STAGE: TableFile = {
  name: "Real bricks",
  summary: "",
  look: "grass",
  width: 400,
  height: 400,
  terrain: [],
  zones: [],
};

/** Answers that stand beside units in a prompt. */
const RESERVED_IDS = ["end-turn", "ready", "pass", "done", "nobody", "roll", "wait"];

/** An id that is not yet `taken`, and now is. */
function claimId(taken: Set<string>, wanted: string): string {
  let id = wanted;
  for (let copy = 2; taken.has(id); copy++) id = `${wanted}-no-${copy}`;
  taken.add(id);
  return id;
}

function modelsOf({ seats }: Scenario): Model[] {
  const taken = new Set(RESERVED_IDS);
  return seats.flatMap(({ force }, seat) =>
    force.units.flatMap((written, entry) =>
      Array.from({ length: written.count }, (_, nth) => {
        const name = written.count > 1 ? `${written.name} ${nth + 1}` : written.name;
        return { id: claimId(taken, slug(name) || "unit"), name, seat, entry, nth, written };
      }),
    ),
  );
}

function musterOf(models: readonly Model[], options: ProfileOptions): Muster {
  const profiles: Profile[] = [];
  const armory = [...COMMON_ITEMS];
  const kits: number[][] = [];
  for (const { written, nth } of models) {
    const profile = (nth > 0 && profiles.at(-1)) || profileOfEntry(written, options);
    profiles.push(profile);
    kits.push((nth > 0 && kits.at(-1)) || profile.items.map((item) => armory.push(item) - 1));
  }
  const lent = armory.flatMap(({ enchantment }) => enchantment?.abilities ?? []);
  const repertoires = profiles.map(({ abilities }) => [...abilities, ...lent]);
  return { profiles, armory, kits, lendsAbilities: lent.length > 0, repertoires };
}

/** Remembers what it has made. It is asked constantly, and nearly always about the very same object. */
function remembering<Key, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const all = new Map<string, Made>();
  let last: { key: Key; made: Made } | undefined;
  return (key) => {
    if (last?.key === key) return last.made;
    const text = JSON.stringify(key);
    last = { key, made: all.get(text) ?? make(key) };
    all.set(text, last.made);
    return last.made;
  };
}

export function prepare(scenario: Scenario): Content {
  const table = scenario.table === "none" ? STAGE : scenario.table;
  const models = modelsOf(scenario);
  return {
    scenario,
    table,
    models,
    musterWith: remembering((options: ProfileOptions) => musterOf(models, options)),
    groundWithout: remembering((removed: readonly number[]) => fieldWith(table, removed)),
  };
}
