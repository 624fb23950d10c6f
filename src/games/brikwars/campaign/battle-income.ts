import { must } from "../../../engine/errors.ts";
import { sum } from "../../../engine/lists.ts";
import { counted, say } from "../../../engine/sentence.ts";
import { setting } from "../../../engine/settings.ts";
import { isCharacter } from "../warbands/experience.ts";
import { type Company, serving } from "./company.ts";
import type { CompanyBook, Party } from "./engagement.ts";
import { campaignSwitch } from "./xcp-awards.ts";

const MOST_DICE_KEPT = 6;
/** The lowest total that finds each further shard. */
const SHARD_TOTALS = [1, 6, 12, 18, 25, 31, 36];
const MODELS_PER_COLUMN = 3;
/** By shards, then by the size of the warband: 1 to 3 models, 4 to 6, and so on to 16 or more. */
const PRICES = [
  [45, 40, 35, 30, 30, 25],
  [60, 55, 50, 45, 40, 35],
  [75, 70, 65, 60, 55, 50],
  [90, 80, 70, 65, 60, 55],
  [110, 100, 90, 80, 70, 65],
  [120, 110, 100, 90, 80, 70],
  [145, 130, 120, 110, 100, 90],
];

export const battleIncome = campaignSwitch({
  id: "battle-income",
  name: "Battle income",
  summary:
    "After a battle a warband explores, with a die for each Hero or Champion who stayed in action and one more for a win. The best six, added up, find 1 to 7 shards. These sell for 25 to 145 CP: more for more shards, less for a larger warband.",
  rulings: [
    "The supplement leaves income to the group; it is on by default, at 1 CP for each of Mordheim's gold crowns.",
    "Matching dice find nothing special, all shards are sold at once, and the warband is counted after its injury rolls.",
    `For 1–3, 4–6, 7–9, 10–12, 13–15 and 16 or more models, the CP are: ${PRICES.map((row, at) => `from a total of ${SHARD_TOTALS[at]}, ${row.join("/")}`).join("; ")}.`,
  ],
  settings: { deduction: setting.number("CP less each time", 0, { min: 0, max: 200 }) },
});

export function earnIncome(book: CompanyBook, company: Company, { side, fielded, casualties }: Party): void {
  const explorers = fielded.filter(
    (fighter) => isCharacter(fighter.unit, book.rules) && casualties.every((out) => out.fighter !== fighter),
  );
  const count = explorers.length + Number(side.won);
  const income = { rule: battleIncome.id, text: "Income" };
  if (count === 0) {
    book.tell(company, say`${income}: none, with no Hero or Champion left to explore.`);
    return;
  }
  const dice = book.roll(`${count}d6`, `${company.name}: exploration`);
  const total = sum(dice.toSorted((a, b) => b - a).slice(0, MOST_DICE_KEPT));
  const shards = SHARD_TOTALS.filter((least) => total >= least).length;
  const row = must(PRICES[shards - 1], "row of prices");
  const size = serving(company).length;
  const price = must(
    row[Math.min(row.length - 1, Math.floor(Math.max(0, size - 1) / MODELS_PER_COLUMN))],
    "price",
  );
  const cp = Math.max(0, price - Number(book.rules[battleIncome.id]?.settings.deduction));
  company.cp += cp;
  book.tell(
    company,
    say`${income}: ${{ dice }} finds ${counted(shards, "shard")}, worth ${cp} CP to ${counted(size, "model")}.`,
  );
}
