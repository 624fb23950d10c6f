/** What a warband does between battles. Each step is held to the rules of warband building. */
import { InputError, must } from "../../../engine/errors.ts";
import { matchName, unknownName } from "../../../engine/names.ts";
import { listed, type Sentence, say } from "../../../engine/sentence.ts";
import { ABILITIES } from "../terms/ability-list.ts";
import { MAGIC_EFFECTS, STAT_NAMES } from "../warbands/catalogue.ts";
import { classOf, effectsIn, isOn, xcpLeft, xcpSpent } from "../warbands/experience.ts";
import { problemsAmong, veteranFindingsIn } from "../warbands/legality.ts";
import { warbandCost } from "../warbands/price.ts";
import { gearName } from "../warbands/profile.ts";
import { type Gear, MOST_MODELS, MOST_PIECES, NO_MAGIC, type UnitEntry } from "../warbands/warband-file.ts";
import { magicText } from "../warbands/wording.ts";
import { type Company, enlist, fighterNamed, onStrength, regear, unitsOf } from "./company.ts";
import type { CompanyBook } from "./engagement.ts";
import type { Step, StepOf } from "./steps.ts";

export type Outfitting = Exclude<Step, { type: "battle" | "adjust" }>;

/** Takes the step, and charges the warband for whatever it has added to its cost. */
export function outfit(book: CompanyBook, step: Outfitting): void {
  const { rules } = book;
  const company = book.member(step.warband);
  const units = (): UnitEntry[] => unitsOf(onStrength(company));
  const problems = (): string[] => problemsAmong(veteranFindingsIn({ units: units(), rules }));
  const spent = (): number =>
    step.type === "recruit" || step.type === "drop"
      ? 0
      : xcpSpent(fighterNamed(company, step.unit, ["serving", "captured", "dismissed"]).unit, rules);
  // What a change of rules or an organiser has already made illegal does not stand in the way of the rest.
  const before = { problems: problems(), cost: warbandCost({ units: units() }, rules), spent: spent() };

  const deed = change(book, company, step);

  const broken = problems().filter((problem) => !before.problems.includes(problem));
  if (broken.length > 0) throw new InputError(broken.join(" "));
  const isPurchase = step.type === "recruit" || step.type === "buy" || step.type === "learn";
  const cp = isPurchase ? Math.max(0, warbandCost({ units: units() }, rules) - before.cost) : 0;
  pay(company, cp);
  const xcp = spent() - before.spent;
  book.tell(company, say`${deed}${cp > 0 ? ` for ${cp} CP` : ""}${xcp > 0 ? ` for ${xcp} XcP` : ""}.`);
}

function pay(company: Company, cp: number): void {
  if (cp > company.cp) throw new InputError(`That costs ${cp} CP, and ${company.name} has ${company.cp}.`);
  company.cp -= cp;
}

function change(book: CompanyBook, company: Company, step: Outfitting): Sentence {
  if (step.type === "recruit") return recruit(book, company, step.unit);
  if (step.type === "ransom") return ransom(book, company, step);
  const fighter = fighterNamed(
    company,
    step.unit,
    step.type === "dismiss" ? ["serving", "captured"] : ["serving"],
  );
  const { unit } = fighter;
  const spend = (rule: string, buy: () => void): void => {
    if (!isOn(book.rules, rule)) throw new InputError(`The rule ${rule} is off in this campaign.`);
    const had = xcpLeft(unit, book.rules);
    buy();
    const cost = had - xcpLeft(unit, book.rules);
    const isEarner = classOf(unit, book.rules) !== "special";
    if (isEarner && cost > 0 && cost > had)
      throw new InputError(`That costs ${cost} XcP, and ${unit.name} has ${had}.`);
  };
  switch (step.type) {
    case "level":
      spend("levelling", () => unit.levels[step.stat]++);
      return say`${unit.name} raises ${{ rule: "levelling", text: STAT_NAMES[step.stat] }}`;
    case "learn": {
      const { name } = ABILITIES[step.ability];
      if (!isOn(book.rules, step.ability)) throw new InputError(`${name} is banned in this campaign.`);
      spend("ability-costs", () => unit.learned.push(step.ability));
      return say`${unit.name} learns ${{ rule: step.ability, text: name }}`;
    }
    case "imbue":
      spend("magic-items", () => imbue(unit, step));
      return say`${unit.name} ${{ rule: "magic-items", text: "imbues" }} ${step.weapon} with ${magicText(step.magic)}`;
    case "buy":
      unit.gear = withPiece(unit, step.gear);
      return say`${unit.name} buys ${step.gear.count > 1 ? `${step.gear.count} × ` : ""}${gearName(step.gear)}`;
    case "drop": {
      const piece = takePiece(book, unit, step.gear);
      if (step.to === undefined) return say`${unit.name} throws away ${gearName(piece)}`;
      const heir = fighterNamed(company, step.to).unit;
      regear(heir, withPiece(heir, piece), book.rules);
      return say`${unit.name} hands ${gearName(piece)} to ${heir.name}`;
    }
    case "assign": {
      const { squad: _squad, rides: _rides, ...rest } = unit;
      const rides = step.rides && fighterNamed(company, step.rides).unit.name;
      fighter.unit = { ...rest, ...(step.squad && { squad: step.squad }), ...(rides && { rides }) };
      return say`${unit.name} goes ${step.squad ? `with the squad ${step.squad}` : "alone"}, ${rides ? `riding ${rides}` : "on foot"}`;
    }
    case "dismiss":
      fighter.fate = "dismissed";
      return say`${unit.name} leaves the warband`;
  }
}

function recruit({ rules }: CompanyBook, company: Company, entry: UnitEntry): Sentence {
  if (entry.xcp > 0 || (entry.class === "leet" && entry.learned.length > 0))
    throw new InputError(`${entry.name} has not fought yet, and so has neither earned nor learned anything.`);
  if (onStrength(company).length + entry.count > MOST_MODELS)
    throw new InputError(`A warband can have at most ${MOST_MODELS} models.`);
  const names = enlist(company, [entry], rules).map(({ unit }) => unit.name);
  return say`${listed(names)} ${names.length > 1 ? "join" : "joins"}`;
}

function ransom(book: CompanyBook, company: Company, step: StepOf<"ransom">): Sentence {
  const fighter = fighterNamed(company, step.unit, ["captured"]);
  const { cp, captor } = must(fighter.ransom, "ransom");
  pay(company, cp);
  fighter.fate = "serving";
  fighter.ransom = null;
  const paid = book.members.find(({ name }) => name === captor);
  if (paid) {
    paid.cp += cp;
    book.tell(paid, say`Receives ${cp} CP of ransom for ${fighter.unit.name}.`);
  }
  return say`${fighter.unit.name} is ransomed from ${captor} for ${cp} CP`;
}

function placeOfPiece({ name, gear }: UnitEntry, typed: string): number {
  const names = gear.map(gearName);
  const found = matchName(typed, names);
  if (found === undefined) throw new InputError(unknownName(`gear of ${name}'s called`, typed, names));
  return names.indexOf(found);
}

export function withPiece({ name, gear }: UnitEntry, piece: Gear): Gear[] {
  if (gear.length >= MOST_PIECES)
    throw new InputError(`${name} can list at most ${MOST_PIECES} pieces of gear.`);
  return [...gear, piece];
}

/** Takes one away, and gives it. */
export function takePiece({ rules }: CompanyBook, unit: UnitEntry, typed: string): Gear {
  const at = placeOfPiece(unit, typed);
  const piece = must(unit.gear[at], "gear");
  const rest = piece.count > 1 ? [{ ...piece, count: piece.count - 1 }] : [];
  regear(unit, unit.gear.toSpliced(at, 1, ...rest), rules);
  return { ...piece, count: 1 };
}

/** Of several alike, one is imbued and named for it. */
function imbue(unit: UnitEntry, { weapon, magic: added }: StepOf<"imbue">): void {
  if (effectsIn(added) === 0) throw new InputError("Name an effect to imbue it with.");
  const at = placeOfPiece(unit, weapon);
  const piece = must(unit.gear[at], "gear");
  const magic = { ...(piece.magic ?? NO_MAGIC) };
  for (const effect of MAGIC_EFFECTS) magic[effect] += added[effect];
  magic.abilities = [...new Set([...magic.abilities, ...added.abilities])];
  const hasTwin =
    piece.count > 1 || unit.gear.some((other) => other !== piece && gearName(other) === gearName(piece));
  const imbued = {
    ...piece,
    count: 1,
    magic,
    ...(hasTwin && { name: `Magic ${gearName(piece).slice(0, 70)}` }),
  };
  unit.gear.splice(at, 1, imbued, ...(piece.count > 1 ? [{ ...piece, count: piece.count - 1 }] : []));
}
