import { InputError } from "../../../engine/errors.ts";
import { say, signed } from "../../../engine/sentence.ts";
import { classOf, xcpLeft } from "../warbands/experience.ts";
import { gearName } from "../warbands/profile.ts";
import { FATES, type Fighter, fighterNamed, regear } from "./company.ts";
import type { CompanyBook } from "./engagement.ts";
import { INJURY_NAMES, inflict } from "./injuries.ts";
import { takePiece, withPiece } from "./outfitting.ts";
import type { StepOf } from "./steps.ts";

type Adjustment = StepOf<"adjust">;

/** The organiser's word, which costs nothing and need not keep to the rules of warband building. */
export function adjust(book: CompanyBook, step: Adjustment): void {
  const company = book.member(step.warband);
  const done: string[] = [];
  if (step.cp !== 0) {
    if (company.cp + step.cp < 0) throw new InputError(`${company.name} has only ${company.cp} CP.`);
    company.cp += step.cp;
    done.push(`${signed(step.cp)} CP.`);
  }
  const { xcp, give, take, injure, heal, misses, fate } = step;
  if (xcp !== 0 || [give, take, injure, heal, misses, fate].some((field) => field !== undefined)) {
    if (step.unit === undefined) throw new InputError("Say which model this is for, with unit.");
    const fighter = fighterNamed(company, step.unit, FATES);
    done.push(`${fighter.unit.name}:`, ...adjustFighter(book, fighter, step));
  }
  if (done.length === 0) throw new InputError("This adjustment changes nothing.");
  book.tell(company, say`${done.join(" ")} (${step.reason})`);
}

function* adjustFighter(book: CompanyBook, fighter: Fighter, step: Adjustment): Iterable<string> {
  const { xcp, give, take, injure, heal, misses, fate } = step;
  const { unit } = fighter;
  const { rules } = book;
  if (xcp !== 0) {
    if (classOf(unit, rules) === "special")
      throw new InputError(`${unit.name} is Special, and so can never have XcP.`);
    const left = xcpLeft(unit, rules);
    if (xcp < 0 && left + xcp < 0) throw new InputError(`${unit.name} has only ${left} XcP unspent.`);
    unit["xcp-lost"] += Math.max(0, -(unit.xcp + xcp));
    unit.xcp = Math.max(0, unit.xcp + xcp);
    yield `${signed(xcp)} XcP.`;
  }
  if (take !== undefined) yield `Loses ${gearName(takePiece(book, unit, take))}.`;
  if (give) {
    regear(unit, withPiece(unit, give), rules);
    yield `Is given ${gearName(give)}.`;
  }
  if (heal === "hatred") {
    if (!unit.hates.pop()) throw new InputError(`${unit.name} hates nobody.`);
    yield "Forgets its latest hatred.";
  } else if (heal) {
    if (!unit.injuries.includes(heal)) throw new InputError(`${unit.name} has no such injury: ${heal}.`);
    unit.injuries.splice(unit.injuries.indexOf(heal), 1);
    yield `Healed: ${INJURY_NAMES[heal]}.`;
  }
  if (injure) yield inflict(fighter, injure);
  if (misses !== undefined) {
    fighter.misses = misses;
    yield `Battles to miss: ${misses}.`;
  }
  if (fate) {
    fighter.fate = fate;
    fighter.ransom = null;
    yield `Is now ${fate}.`;
  }
}
