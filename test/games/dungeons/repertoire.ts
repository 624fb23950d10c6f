import { borrowed } from "../../../src/engine/content/shelf.ts";
import { pickOne, shuffled } from "../../../src/engine/random.ts";

/** Abilities that do nothing without another one on the table. */
const ENABLERS = {
  "monster-exploit": "monster-stun",
  "monster-rend": "monster-stun",
  "monster-possess": "monster-stun",
  cursed: "magic-retaliation",
  pierce: "battle-armour",
  "monster-pack-tactics": "monster-pack-tactics",
};
const CLICKS = 7;
/** So little that any token can afford several. */
const POINTS = 10;

function chestsOf({ shelf, stock }) {
  return shelf.ids("chests").map((id) => shelf.read("chests", id, stock.chests));
}

function potionsIn({ treasures }) {
  return treasures.filter(({ potion }) => potion).map(({ name }) => name);
}

export function shipped(library) {
  return [
    "artifacts",
    "portals",
    "theft",
    "victims",
    "frenzied-attack",
    ...chestsOf(library).flatMap(potionsIn),
  ];
}

export function usedIn({ type, potion }) {
  return type === "potion-drunk" ? [potion] : [];
}

/** Every shipped figure and monster, stuck on each of its clicks in turn, with the rules that it bears there. */
function startersIn(library, setup) {
  const monsters = library.shelf.ids(borrowed("horrorclix", "monsters"));
  const { spawn } = library.stock.forces.parse({
    name: "All",
    spawn: [
      ...library.shelf.ids("figures"),
      ...monsters.flatMap((monster) => [{ monster }, { monster, flipped: true }]),
    ],
  });
  const { cards } = library.game.prepare({ ...setup, seats: [{ force: { spawn } }] });
  return spawn.flatMap(({ figure, monster, flipped }, at) =>
    cards[at].faces[Number(cards[at].startsFlipped)].abilities.map((abilities, click) => ({
      abilities,
      recruit: figure
        ? {
            figure: { ...figure, points: POINTS, dial: Array(CLICKS).fill(figure.dial[click]), start: 0 },
            level: 5,
          }
        : {
            monster: { ...monster, points: POINTS, dial: Array(CLICKS).fill(monster.dial[click]), start: 2 },
            flipped,
          },
    })),
  );
}

const stores = new Map();

function storeOf(library) {
  const setup = library.scenario("smash-and-grab");
  const victims = library.scenario("race-for-the-crypt")["victim-pool"];
  const cellar = library.scenario("the-millers-cellar");
  return { setup, cellar, victims, chests: chestsOf(library), starters: startersIn(library, setup) };
}

/**
 * Heroes with wanted abilities, alone in a cellar where there is room to shoot; or in a crowded vault whose Spawn
 * have such abilities too, and whose chests hold wanted potions.
 */
export function tableFor(library, random, isWanted) {
  if (isWanted("portals")) return { ...library.scenario("the-turning-vault"), offers: "portals", rounds: 12 };
  if (!stores.has(library)) stores.set(library, storeOf(library));
  const { setup, cellar, victims, chests, starters } = stores.get(library);
  const abilities = [...new Set(starters.flatMap((starter) => starter.abilities))];
  const wanted = abilities.some(isWanted) ? abilities.filter(isWanted) : abilities;
  const trio = () => {
    const leader = pickOne(random, wanted);
    const ids = [
      ENABLERS[leader] ?? pickOne(random, wanted),
      ENABLERS[leader] ?? pickOne(random, wanted),
      leader,
    ];
    return ids.map(
      (id) =>
        pickOne(
          random,
          starters.filter((starter) => starter.abilities.includes(id)),
        ).recruit,
    );
  };
  // `offers` is for the test to see, since a monster's card does not spell its powers as their rules do.
  if (random(3) === 0) {
    const [seat] = cellar.seats;
    return { ...cellar, offers: wanted, seats: [{ ...seat, force: { ...seat.force, heroes: trio() } }] };
  }
  const pool = shuffled(random, chests).sort((a, b) => isWanted(potionsIn(b)) - isWanted(potionsIn(a)));
  const floor = isWanted("monster-ambush") && random(2) === 0 ? "%" : ".";
  return {
    ...setup,
    offers: wanted,
    rounds: 16,
    dungeon: { ...setup.dungeon, terrain: setup.dungeon.terrain.map((row) => row.replaceAll(".", floor)) },
    "chest-pool": pool.slice(0, 2),
    "token-pool": { yellow: 0, blue: 0, red: 2 },
    "victim-pool": victims,
    chests: ["D1", "J5"].map((at, nth) => ({
      at,
      treasure: pool[nth].treasures.findIndex(({ potion, name }) => potion && isWanted(name)) + 1 || 1,
    })),
    tokens: [{ at: "G2" }, { at: "G4" }],
    victims: ["E5", "I1"].map((at) => ({ at, "face-up": true })),
    artifacts: ["D5"],
    seats: setup.seats.map(({ force, ...seat }) => ({
      ...seat,
      force: { ...force, heroes: trio(), spawn: trio() },
    })),
  };
}
