/** Invented sets as large and as irregular as the public ones. The same size gives the same text. */
import fc from "fast-check";
import { STATS } from "../../src/games/clix/dial.ts";
import { ABILITIES, ABILITY_IDS } from "../../src/games/dungeons/terms/abilities.ts";
import { POWER_IDS, POWERS } from "../../src/games/heroclix/terms/powers.ts";

function chanceOf(seed: number): {
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  oneIn(odds: number): boolean;
} {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 9973 });
  let drawn = 0;
  const below = (bound: number): number =>
    ((numbers[drawn % numbers.length] ?? 0) + Math.floor(drawn++ / numbers.length)) % bound;
  return { below, pick: (items) => items[below(items.length)] as never, oneIn: (odds) => below(odds) === 0 };
}

const FIRST = ["Captain", "Dr.", "Grey", "Iron", "Sister", "Señor", "Night", "Old", "X-9", "Lady"];
const LAST = [
  "Heron",
  "Quill",
  "Bramble",
  "O'Rook",
  "Tallow (Noir)",
  "Mica & Flint",
  "Wick",
  "Sprocket",
  "Gale",
];
const KEYWORDS = ["Saltworks", "Lamplighters", "Q.U.A.Y.", "Soldier", "Mystical", "Robot", "Armor", "Past"];

export function clixSet(size: number): string {
  const { below, pick, oneIn } = chanceOf(size);
  const powerName = (): string => POWERS[pick(POWER_IDS)].name;
  const units = Array.from({ length: size }, (_, at) => {
    const name = `${pick(FIRST)} ${pick(LAST)}`;
    const specials = STATS.filter(() => oneIn(3));
    const lines = oneIn(4) ? 2 + below(2) : 1;
    const [length, gap] = [3 + below(oneIn(30) ? 22 : 8), oneIn(50) ? 2 : 99];
    const text = (): string =>
      pick([
        `${name} can use ${powerName()} and ${powerName()}.`,
        `${powerName()}, ${powerName()}. When ${name} hits, after resolutions roll a d6. 5-6: heal 1 click.`,
        `Give ${name} a power action. ${"Opposing characters within 4 squares are rather put out. ".repeat(1 + below(oneIn(100) ? 60 : 6))}`,
        "",
      ]);
    const slot = (stat: (typeof STATS)[number], usual: number): object => {
      const standard = pick(POWER_IDS.filter((id) => POWERS[id].slot === stat || oneIn(4000)));
      const power =
        specials.includes(stat) && oneIn(2) ? "special" : oneIn(3000) ? pick(["spell", "trap"]) : standard;
      return {
        ...(!oneIn(4) && { [`${stat}_power`]: power.replaceAll("-", "_") }),
        [`${stat}_value`]: oneIn(2000) ? pick(["", "?", "3"]) : usual + below(4),
      };
    };
    return {
      unit_id: `zz${at % 40}${String(at).padStart(4, "0")}${oneIn(20) ? "b" : ""}`,
      name,
      type: "character",
      dimensions: oneIn(25) ? pick(["1x2", "2x2", "2x4", "3x6"]) : "1x1",
      point_values: Array.from(
        { length: oneIn(40) ? below(4) : lines },
        (_, line) => 140 - 40 * line - below(30),
      ),
      properties: oneIn(50)
        ? "[]"
        : oneIn(6)
          ? [pick(["unique", "prime", "title", "team_up", "captain"])]
          : [],
      team_abilities: oneIn(2) ? [pick(["tide_watch", "the_ninth_bell"])] : [],
      keywords: KEYWORDS.filter(() => oneIn(3)),
      special_powers: [
        ...(oneIn(8) ? [] : [pick(["trait", "trait", "trait", "costed_trait", "rally_trait"])]),
        ...specials.filter(() => !oneIn(100)),
        ...(oneIn(100) ? ["attack"] : []),
      ].map((type) => ({
        type,
        ...(!oneIn(50) && {
          name: pick(["ONE MORE ROUND", "TOUGHNESS", "???", "NOT TODAY, ".repeat(9), "ÉLAN", "2 FAST"]),
        }),
        description: text(),
        ...(type === "costed_trait" && { point_value: 5 }),
      })),
      improved_movement: oneIn(4)
        ? [pick(["hindering", "indoor_blocking", "move_through", "characters"])]
        : [],
      improved_targeting: oneIn(8) ? [pick(["hindering", "opposing_characters", "adjacent"])] : [],
      unit_range: String(below(9)),
      targets: String(below(4)),
      speed_type: pick(["boot", "boot", "wing", "dolphin", "transport_wing"]),
      attack_type: oneIn(15) ? pick(["sharpshooter", "duo", "autonomous", "team"]) : "fist",
      defense_type: pick(["shield", "shield", "indomitable", "vehicle"]),
      damage_type: oneIn(8) ? pick(["tiny", "giant", "colossal"]) : "starburst",
      dial: Array.from({ length }, (_, click) => ({
        click_number: click + (click < gap ? 1 : 3),
        ...(click < lines && { starting_line: click === 0 || "blue" }),
        ...slot("speed", 6),
        ...slot("attack", 8),
        ...slot("defense", 15),
        ...slot("damage", 1),
      })),
    };
  });
  return JSON.stringify(units, null, 2);
}

export function knightDump(size: number): string {
  const { below, pick, oneIn } = chanceOf(size);
  const SKULL = 999;
  const figures: unknown[][] = [];
  const clicks: unknown[][] = [];
  const factions: unknown[][] = [];
  for (let id = size; id > 0; id--) {
    const isHero = oneIn(15);
    const name = `${pick(FIRST)} ${pick([...LAST, "Zombie", "Wick On Moth Mount"])}`;
    const rank = pick(["WEAK", "Standard", "tough", "Unique"]);
    figures.push([
      id,
      name,
      pick(["mkd", "alpha", "up"]),
      rank,
      isHero ? 60 : 3 + below(60),
      below(90),
      pick([0, 0, 6, 10]),
      1 + below(3),
      "\\N",
    ]);
    const [live, rows] = [(isHero ? 7 : 2) + below(6), oneIn(20) ? 6 : 12];
    for (let click = rows - 1; click >= 0; click--) {
      const abilities = STATS.map((stat) => {
        if (click >= live) return oneIn(200) ? "\\N" : SKULL;
        const id = pick(ABILITY_IDS.filter((each) => ABILITIES[each].slot === stat));
        return oneIn(3000) ? SKULL : oneIn(2) ? "\\N" : ABILITY_IDS.indexOf(id);
      });
      const values =
        click >= live
          ? [0, 0, 0, 0]
          : oneIn(12)
            ? [4, 0, oneIn(99) ? 0 : 11, 0]
            : [6 + below(5), 6 + below(6), 12 + below(6), 1 + below(3)];
      clicks.push([clicks.length, id, click, ...values, ...abilities]);
    }
    if (!oneIn(70)) factions.push([id, isHero ? 5 : pick([7, 1])]);
    if (oneIn(12)) factions.push([id, 1]);
  }
  const spelt = ABILITY_IDS.map((id, at) => [
    at,
    ABILITIES[id].name.toUpperCase().replace("FORCED", "FORCE").replace("POLE ", "POLE").replace("OUR", "OR"),
  ]);
  const table = (name: string, columns: string, rows: unknown[][]): string =>
    `COPY public.${name} (${columns}) FROM stdin;\n${rows.map((row) => row.join("\t")).join("\n")}\n\\.\n`;
  return [
    "-- An invented dump\nSET statement_timeout = 0;\n",
    table("abilities", "id, name", [...spelt, [SKULL, "DEAD"]]),
    table(
      "miniatures",
      "id, name, set_name, rank, point_cost, collector_number, range, range_targets, image_url",
      figures,
    ),
    table(
      "click_stats",
      `id, miniature_id, click_number, ${STATS.join(", ")}, ${STATS.map((stat) => `${stat}_ability_id`).join(", ")}`,
      clicks,
    ),
    table("factions", "id, name", [
      [1, "Reed Folk"],
      [5, "Heroes"],
      [7, "Mage Spawn"],
    ]),
    table("miniature_factions", "miniature_id, faction_id", factions),
  ].join("\n");
}
