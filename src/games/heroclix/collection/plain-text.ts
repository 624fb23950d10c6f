/** Finds the standard powers that a card's text plainly grants. Whatever is in any doubt stays text. */
import { slug } from "../../../engine/names.ts";
import { POWER_IDS, type PowerId } from "../terms/powers.ts";

const bare = (name: string): string => slug(name).replaceAll("-", "");

const BY_NAME = new Map<string, PowerId>([
  ...POWER_IDS.map((id) => [bare(id), id] as const),
  // Their names in earlier editions.
  ["psychicblast", "penetrating-psychic-blast"],
  ["phasing", "phasing-teleport"],
  ["earthbound", "earthbound-neutralized"],
]);

export function powerNamed(name: string): PowerId | undefined {
  return BY_NAME.get(bare(name));
}

const PRONOUNS = ["he", "she", "it", "they", "this-character", "this-figure", ""];

function isItself(subject: string, name: string): boolean {
  const said = slug(subject).replace(/^the-/, "");
  return PRONOUNS.includes(said) || `-${slug(name)}-`.includes(`-${said}-`);
}

/** The powers of the first sentence, and what follows it, if that sentence does nothing but grant powers. */
function openingGrant(text: string, name: string): { powers: PowerId[]; rest: string } | undefined {
  const [lead = "", subject = ""] = /^([^:;]{0,100}?)\bcan use /i.exec(text) ?? [];
  const start = lead && isItself(subject, name) ? lead.length : 0;
  const [sentence = ""] = /^[^.]*\.?/.exec(text.slice(start)) ?? [];
  const powers = sentence.split(/,\s*(?:and\s)?|\sand\s|\s&\s/i).map(powerNamed);
  // Anything but a list of names, such as "Choose one: Flurry", must not pass for one.
  if (/[^\p{L}\s,&/.-]/u.test(sentence) || !powers.every((power) => power !== undefined)) return undefined;
  return { powers, rest: text.slice(start + sentence.length).trim() };
}

/**
 * Only sentences that open the text, or a clause after "//", count: a later one may hang on a condition.
 * `rest` is all that is not enforced.
 */
export function readCardText(text: string, name: string): { powers: PowerId[]; rest: string } {
  const powers = new Set<PowerId>();
  const left: string[] = [];
  for (const clause of text.split("//")) {
    const [stop = ""] = /^\s*STOP\.\s*/.exec(clause) ?? [];
    let rest = clause.slice(stop.length).trim();
    const isChoice = left.some((earlier) => /\bchoose\b/i.test(earlier));
    for (
      let grant = isChoice ? undefined : openingGrant(rest, name);
      grant;
      grant = openingGrant(rest, name)
    ) {
      for (const power of grant.powers) powers.add(power);
      rest = grant.rest;
    }
    if (stop || rest) left.push(`${stop.trim()} ${rest}`.trim());
  }
  return { powers: [...powers], rest: left.join(" // ") };
}
