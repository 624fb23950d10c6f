import { must } from "../../../engine/errors.ts";
import { capitalised, counted, type Sentence, say } from "../../../engine/sentence.ts";
import { setting } from "../../../engine/settings.ts";
import type { Hatred, Injury } from "../terms/profile.ts";
import { isCharacter } from "../warbands/experience.ts";
import { type Company, type Fighter, regear, serving } from "./company.ts";
import type { Casualty, CompanyBook, Party } from "./engagement.ts";
import { award, campaignSwitch, xcpPhrase } from "./xcp-awards.ts";

const SETTINGS = {
  ransom: setting.number("CP of ransom for each pip of the die", 5, { min: 1, max: 100 }),
  "pit-fight": setting.number("The die that wins a pit fight", 4, { min: 1, max: 6 }),
};

function settingIn({ rules }: CompanyBook, name: keyof typeof SETTINGS): number {
  return Number(rules[injuries.id]?.settings[name] ?? SETTINGS[name].default);
}

export const injuries = campaignSwitch({
  id: "injuries",
  name: "Injuries",
  summary:
    "Each unit that was taken out of action rolls after the battle. Most die on a 1 or 2 and otherwise recover. A Hero or Champion rolls two dice, as tens and units, on Mordheim's table: it may die, be maimed, miss battles, be robbed or captured, recover, or come back the better for it.",
  rulings: [
    "The supplement leaves injuries to the group; they are on by default.",
    "The table: 11–15 dead; 16–21 a die of further injuries; 22 leg; 23 arm; 24 madness; 25 smashed leg; 26 chest; 31 eye; 32 old wound; 33 nerves; 34 hand; 35 misses 1 to 3 battles; 36 robbed; 41–55 recovers; 56 hatred; 61 captured; 62–63 hardened; 64 scars; 65 pit fight; 66 gains 1 XcP.",
    "A captive is held by whoever felled it, or else by the winner, until its ransom, by default a die times 5 CP, is paid.",
    "An old wound is rolled for after each of the warband's battles, for the next one.",
  ],
  unconfirmed: "What each of Mordheim's results means in BrikWars is our own reading.",
  settings: SETTINGS,
});

export const INJURY_NAMES: Record<Injury, string> = {
  leg: 'Leg wound (−1" Move)',
  arm: "Lost arm (one one-handed weapon)",
  stupidity: "Stupidity (no Action on a 1)",
  frenzy: "Frenzy (+1 Attack, no parry)",
  "smashed-leg": "Smashed leg (sprints only to charge)",
  chest: "Chest wound (−1 Armor)",
  eye: "Lost eye (−1 ranged Skill)",
  "old-wound": "Old wound (misses a battle on a 1)",
  nerves: "Bad nerves (−1 on Responses)",
  hand: "Hurt hand (−1 close combat Skill)",
  hardened: "Hardened (ignores scars)",
  scars: "Horrible scars (enemies have −1 close combat Skill)",
};

const HENCHMAN_DIES_ON = 2;
const PIT_FIGHT = { cp: 50, xcp: 2, worstRoll: 35 };
const CAPTURED = 61;
const LAST_OF_MULTIPLE = 21;
/** The only injuries that are worse the second time. */
const CUMULATIVE: readonly Injury[] = ["leg", "chest", "eye", "nerves", "hand"];

/** One fighter's turn at the injury table. */
interface Patient extends Omit<Casualty, "fighter"> {
  book: CompanyBook;
  company: Company;
  fighter: Fighter;
  roll(count: 1 | 2, what: string): number[];
}

/** Does it, and says what was done. */
type Result = (patient: Patient) => Sentence;

export function inflict(fighter: Fighter, injury: Injury): string {
  const { unit } = fighter;
  const hadIt = unit.injuries.includes(injury);
  if (!hadIt || CUMULATIVE.includes(injury)) unit.injuries.push(injury);
  if (injury !== "eye" || !hadIt) return `${INJURY_NAMES[injury]}.`;
  fighter.fate = "retired";
  return "Loses the other eye, and retires.";
}

function rest(fighter: Fighter, battles: number): string {
  fighter.misses += battles;
  return `Misses the next ${battles === 1 ? "battle" : counted(battles, "battle")}.`;
}

function lasting(injury: Injury): Result {
  return ({ fighter }) => [inflict(fighter, injury)];
}

function withDie(what: string, result: (face: number, patient: Patient) => string | Sentence): Result {
  return (patient) => {
    const dice = patient.roll(1, what);
    return say`${capitalised(what)}: ${{ dice }} ${result(must(dice[0], "die"), patient)}`;
  };
}

const die: Result = ({ fighter }) => {
  fighter.fate = "dead";
  return ["Dead."];
};

const rob: Result = ({ fighter, book }) => {
  regear(fighter.unit, [], book.rules);
  return ["Robbed of all gear."];
};

function hatredFor(face: number, { enemy, by, book }: Patient): [Hatred, string] {
  const warband = enemy?.company?.name ?? enemy?.side.warband ?? "";
  const units = enemy?.fielded.map(({ unit }) => unit) ?? [];
  const leader =
    units.find((unit) => unit.class === "hero") ?? units.find((unit) => isCharacter(unit, book.rules));
  const unit = (face <= 3 && by) || (face <= 4 && leader?.name);
  const type = face === 6 && enemy?.company?.type;
  if (unit) return [{ unit, warband }, `${unit} of ${warband}`];
  return type ? [{ type }, `all ${type}`] : [{ warband }, warband];
}

const hate = withDie("hatred", (face, patient) => {
  const [hatred, whom] = hatredFor(face, patient);
  patient.fighter.unit.hates.push(hatred);
  return `Hates ${whom}.`;
});

const capture = withDie("captured", (face, { book, fighter, enemy }) => {
  const captor = enemy?.company?.name ?? enemy?.side.warband ?? "the enemy";
  fighter.fate = "captured";
  fighter.ransom = { cp: face * settingIn(book, "ransom"), captor };
  return `Held by ${captor} for a ransom of ${fighter.ransom.cp} CP.`;
});

const fightInPit = withDie("pit fight", (face, patient) => {
  const { book, company, fighter } = patient;
  if (face < settingIn(book, "pit-fight")) {
    rob(patient);
    return say`Loses, and is robbed of all gear. ${rollOnTable(patient, (d66) => d66 <= PIT_FIGHT.worstRoll)}`;
  }
  company.cp += PIT_FIGHT.cp;
  return say`Wins ${PIT_FIGHT.cp} CP${award(book, fighter, PIT_FIGHT.xcp) ? say` and ${xcpPhrase(PIT_FIGHT.xcp)}` : ""}.`;
});

const sufferMany = withDie("multiple injuries", (count, patient) => {
  const told: Sentence = ["more."];
  for (let nth = 0; nth < count && patient.fighter.fate === "serving"; nth++) {
    told.push(" ", ...rollOnTable(patient, (d66) => d66 > LAST_OF_MULTIPLE && d66 !== CAPTURED));
  }
  return told;
});

/** Each result, under the highest roll that gives it. */
const TABLE: ReadonlyArray<[number, Result]> = [
  [15, die],
  [LAST_OF_MULTIPLE, sufferMany],
  [22, lasting("leg")],
  [
    23,
    withDie("arm wound", (face, { fighter }) => (face === 1 ? inflict(fighter, "arm") : rest(fighter, 1))),
  ],
  [24, withDie("madness", (face, { fighter }) => inflict(fighter, face <= 3 ? "stupidity" : "frenzy"))],
  [
    25,
    withDie("smashed leg", (face, { fighter }) =>
      face === 1 ? inflict(fighter, "smashed-leg") : rest(fighter, 1),
    ),
  ],
  [26, lasting("chest")],
  [31, lasting("eye")],
  [32, lasting("old-wound")],
  [33, lasting("nerves")],
  [34, lasting("hand")],
  [35, withDie("deep wound", (face, { fighter }) => rest(fighter, Math.ceil(face / 2)))],
  [36, rob],
  [55, () => ["Recovers fully."]],
  [56, hate],
  [CAPTURED, capture],
  [63, lasting("hardened")],
  [64, lasting("scars")],
  [65, fightInPit],
  [
    66,
    ({ book, fighter }) =>
      say`Survives against the odds${award(book, fighter, 1) ? say`, for ${xcpPhrase(1)}` : ""}.`,
  ],
];

/** Rolls again until the roll is one that `counts`. */
function rollOnTable(patient: Patient, counts: (d66: number) => boolean = () => true): Sentence {
  for (;;) {
    const dice = patient.roll(2, "injury (tens, then units)");
    const d66 = Number(dice.join(""));
    if (!counts(d66)) continue;
    const [, result] = must(
      TABLE.find(([highest]) => d66 <= highest),
      "injury",
    );
    return say`${{ dice }} ${result(patient)}`;
  }
}

function roller(book: CompanyBook, company: Company, { unit }: Fighter): Patient["roll"] {
  return (count, what) => book.roll(`${count}d6`, `${unit.name} of ${company.name}: ${what}`);
}

export function rollInjuries(book: CompanyBook, company: Company, { casualties }: Party): void {
  for (const { fighter, ...blame } of casualties) {
    if (!fighter) continue;
    const patient = { ...blame, book, company, fighter, roll: roller(book, company, fighter) };
    const fell = say`${fighter.unit.name} ${{ rule: injuries.id, text: "fell" }}${blame.by ? ` to ${blame.by}` : ""}:`;
    if (isCharacter(fighter.unit, book.rules)) {
      book.tell(company, say`${fell} ${rollOnTable(patient)}`);
    } else {
      const dice = patient.roll(1, "recovery");
      book.tell(
        company,
        say`${fell} ${{ dice }} ${must(dice[0], "die") <= HENCHMAN_DIES_ON ? die(patient) : "Recovers."}`,
      );
    }
  }
}

export function rollOldWounds(book: CompanyBook, company: Company): void {
  for (const fighter of serving(company)) {
    if (fighter.misses > 0 || !fighter.unit.injuries.includes("old-wound")) continue;
    const dice = roller(book, company, fighter)(1, "old wound");
    book.tell(
      company,
      say`${fighter.unit.name}'s old wound: ${{ dice }} ${dice[0] === 1 ? rest(fighter, 1) : "Fit to fight."}`,
    );
  }
}
