import { copyData } from "../../../src/engine/plain-data.ts";
import { pickOne, type Random, shuffled } from "../../../src/engine/random.ts";
import type { RuleChoices } from "../../../src/engine/rule-choices.ts";
import { ABILITY_IDS } from "../../../src/games/brikwars/terms/ability-list.ts";
import { FEATS, INJURIES } from "../../../src/games/brikwars/terms/profile.ts";
import { GEAR_IDS, SIZED_WEAPONS, STATS, UPGRADES } from "../../../src/games/brikwars/warbands/catalogue.ts";
import {
  budgetOf,
  findingsIn,
  problemsAmong,
  withBudget,
} from "../../../src/games/brikwars/warbands/legality.ts";
import {
  blankUnit,
  NO_MAGIC,
  NO_UPGRADES,
  plainPiece,
  type UnitEntry,
  type Warband,
} from "../../../src/games/brikwars/warbands/warband-file.ts";

type Whim = (entry: UnitEntry, random: Random) => void;

const addGear: Whim = ({ gear }, random) => {
  const piece = plainPiece(pickOne(random, GEAR_IDS));
  if (piece.item in SIZED_WEAPONS) piece.size = 1 + random(2);
  if (random(3) === 0) piece.tags = [pickOne(random, ["pointed", "pistol", "channeling"] as const)];
  if (random(4) === 0) piece.upgrades = { ...NO_UPGRADES, [pickOne(random, UPGRADES)]: 1 + random(2) };
  gear.push(piece);
};

const WHIMS: Whim[] = [
  addGear,
  addGear,
  ({ abilities }, random) => abilities.push(pickOne(random, ABILITY_IDS)),
  ({ abilities }, random) => abilities.push(pickOne(random, ABILITY_IDS)),
  ({ abilities }, random) => abilities.push(pickOne(random, ["heroic-ego", "magicks"] as const)),
  ({ learned }, random) => learned.push(pickOne(random, ABILITY_IDS)),
  ({ stats }, random) => stats[pickOne(random, STATS)]++,
  ({ levels }, random) => levels[pickOne(random, STATS)]++,
  ({ injuries }, random) => random(3) === 0 && injuries.push(pickOne(random, INJURIES)),
  ({ gear: [piece] }, random) => {
    const effect = pickOne(random, ["flight", "skill", "move", "armor", "attacks", "damage"]);
    if (piece) piece.magic = { ...NO_MAGIC, [effect]: effect === "flight" ? 4 : 1 };
  },
];

function randomBody(random: Random, name: string): UnitEntry {
  const entry = blankUnit(name);
  const repertoire = { name: "Random", feats: shuffled(random, FEATS).slice(0, 3) };
  Object.assign(entry, { tags: ["corsair", "attuned"], cliche: repertoire, magick: repertoire });
  const kind = pickOne(random, ["squad", "grunt", "leet", "champion", "hero", "stock", "creation"] as const);
  if (kind === "squad") return { ...entry, count: 3 + random(2), squad: name };
  if (kind === "stock")
    return { ...entry, class: "special", stock: pickOne(random, ["officer", "hero", "horse"] as const) };
  if (kind !== "creation") return { ...entry, class: kind };
  const size = 1 + random(4);
  const mind = pickOne(random, ["none", "half", "full"] as const);
  const creation = {
    size,
    level: random(Math.min(size, 2) + 1),
    move: 2 * random(6),
    flies: random(4) === 0,
    mind,
    "extra-minds": mind === "full" && size > 1 ? random(2) : 0,
    monster: random(2) === 0,
    seats: random(3),
    enclosed: random(3) === 0,
  };
  return { ...entry, class: "special", creation };
}

const WHIMS_EACH = 8;

/** A warband that is legal under these rules, of about `entries` entries and at most `budget` CP. */
export function randomWarband(
  random: Random,
  chosen: RuleChoices,
  { name = "Rabble", entries = 4, budget = 150 } = {},
): Warband {
  const rules = withBudget(chosen, Math.min(budget, budgetOf(chosen) ?? budget));
  const isLegal = (units: UnitEntry[]): boolean => problemsAmong(findingsIn({ units, rules })).length === 0;
  const units = [blankUnit(`${name} Runner`)];
  for (let nth = 1; nth <= entries; nth++) {
    let entry = randomBody(random, `${name} ${String.fromCharCode(64 + nth)}`);
    for (let whim = 0; whim < WHIMS_EACH; whim++) {
      const changed = copyData(entry);
      (whim === 0 ? addGear : pickOne(random, WHIMS))(changed, random);
      if (isLegal([changed])) entry = changed;
    }
    const mount = units.find((unit) => unit.class === "special");
    const versions = mount && random(2) === 0 ? [{ ...entry, rides: mount.name }, entry] : [entry];
    units.push(...versions.filter((version) => isLegal([...units, version])).slice(0, 1));
  }
  return { name, summary: "", units };
}
