import { pickOne, shuffled } from "../../../src/engine/random.ts";
import { ABILITY_IDS } from "../../../src/games/brikwars/terms/ability-list.ts";
import { FEATS } from "../../../src/games/brikwars/terms/profile.ts";

/** What some abilities let a unit choose to do, as the log words it. They also count when they merely apply. */
const DEEDS = { stealthy: "hides", "gunz-blazin": "reloads", "karate-fig": "is Disrupted" };
const NEEDS = { "force-of-ego": "heroic-ego", "sorcerous-training": "magicks" };
const PISTOL = { item: "short-ranged", tags: ["pistol"], count: 2 };
const KITS = [
  [],
  [PISTOL],
  ["long-ranged"],
  [{ item: "hand-weapon", tags: ["channeling"], count: 2 }],
  ["two-handed-weapon", "shield", "body-armor"],
  [{ item: "explosive", count: 3 }],
];

export function shipped() {
  return [...FEATS, ...Object.entries(DEEDS).map((deed) => deed.join(" "))];
}

export function usedIn({ type, rule, what, link }) {
  return [type === "feat" ? what.toLowerCase() : `${rule} ${link}`];
}

function forceFor(name, random, isWanted) {
  const wantedOf = (names) =>
    shuffled(random, names).sort(
      (a, b) => isWanted([b, `${b} ${DEEDS[b]}`]) - isWanted([a, `${a} ${DEEDS[a]}`]),
    );
  const units = ["A", "B", "C", "D"].map((letter) => {
    const feats = wantedOf(FEATS).slice(0, 2);
    const [first, second] = wantedOf(ABILITY_IDS);
    const isPerformer = letter === "A" && isWanted(feats);
    return {
      name: `${name} ${letter}`,
      class: "champion",
      tags: ["corsair", "attuned"],
      abilities: [first, NEEDS[first] ?? (isPerformer ? "heroic-ego" : second)],
      stats: { hp: random(3) },
      cliche: { name: "Any", feats },
      magick: { name: "Any", feats },
      gear: pickOne(random, KITS),
    };
  });
  const cart = { name: `${name} Cart`, class: "special", creation: { size: 2, level: 0, move: 6, seats: 1 } };
  return {
    name,
    units: isWanted("piloting") ? [cart, ...units.map((unit) => ({ ...unit, rides: cart.name }))] : units,
  };
}

/** Four champions a side, who need not be legal, in a farmyard with a ruin and a chest. */
export function tableFor(library, random, isWanted) {
  const setup = library.scenario("showdown");
  const ruin = { kind: "floor", type: "ruins", box: [5, 0, 12, 5] };
  return {
    ...setup,
    deeds: shipped(),
    table: { ...setup.table, terrain: [...setup.table.terrain, ruin] },
    gold: [[11, 3]],
    seats: ["Red", "Blue"].map((name) => ({
      force: library.stock.forces.parse(forceFor(name, random, isWanted)),
    })),
  };
}
