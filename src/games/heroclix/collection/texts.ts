import { clipped } from "../../../engine/content/loose.ts";
import type { Warn } from "../../../engine/contract/collecting.ts";
import { matchName, slug } from "../../../engine/names.ts";
import type { Fields } from "../../../engine/plain-data.ts";
import { STATS, type Stat } from "../../clix/dial.ts";
import { isPower, POWERS } from "../terms/powers.ts";
import { powerNamed, readCardText } from "./plain-text.ts";

export interface PrintedText {
  /** "trait", the slot of a special power, or a word for anything else, none of which is enforced. */
  type: string;
  name: string;
  text: string;
}

interface Written {
  name: string;
  powers?: string[];
  text?: string;
}

/** One card's traits and special powers, and which of them each white slot of its dial stands for. */
export class Texts {
  readonly #traits: Written[] = [];
  readonly #specials: Written[] = [];
  /** The id that goes on the dial, by slot and printed power. */
  readonly #ids = new Map<string, string>();
  readonly #unshown: Map<string, PrintedText[]>;
  readonly #figure: string;
  readonly #warn: Warn;

  constructor(printed: readonly PrintedText[], figure: string, warn: Warn) {
    this.#figure = figure;
    this.#warn = warn;
    this.#unshown = new Map(STATS.map((stat) => [stat, printed.filter(({ type }) => type === stat)]));
    for (const each of printed.filter(({ type }) => !this.#unshown.has(type))) {
      this.#traits.push(this.#write(each, each.type === "trait"));
    }
  }

  /** What a slot shows after its value. */
  inSlot(stat: Stat, power: string): string {
    if (power === "") return "";
    const key = `${stat} ${power}`;
    const id = this.#ids.get(key) ?? this.#idFor(stat, power);
    this.#ids.set(key, id);
    return id;
  }

  /** Call it once the whole dial has been through `inSlot`. */
  written(): Fields {
    const unshown = [...this.#unshown.values()].flat();
    for (const { name, type } of unshown) {
      this.#warn(
        `No ${type} slot of its dial shows ${name || "its special power"}, so that is not enforced.`,
      );
    }
    const traits = [...this.#traits, ...unshown.map((each) => this.#write(each, false))];
    return { traits, "special-powers": this.#specials };
  }

  #idFor(stat: Stat, power: string): string {
    const id = power.replaceAll("_", "-");
    const standard = isPower(id) ? id : powerNamed(power);
    if (standard && POWERS[standard].slot === stat) return standard;
    if (standard) {
      this.#warn(`${POWERS[standard].name} is in its ${stat} slot, and plays as a special power there.`);
      return this.#addSpecial(stat, { name: POWERS[standard].name, powers: [standard] });
    }
    if (slug(power) !== "special") {
      this.#warn(`Its ${stat} power "${clipped(power)}" is not a standard one, and is not enforced.`);
      return this.#addSpecial(stat, { name: power, text: "See the printed card." });
    }
    const [first, ...others] = this.#unshown.get(stat)?.splice(0) ?? [];
    if (first && others.length === 0) return this.#addSpecial(stat, this.#write(first, true));
    if (!first) {
      this.#warn(`The file has no text for its special ${stat} power.`);
      return this.#addSpecial(stat, { name: `Special ${stat} power`, text: "See the printed card." });
    }
    this.#warn(
      `The file does not say which of its special ${stat} powers is on which click, so none is enforced.`,
    );
    const text = [first, ...others].map(({ name, text }) => `${name}: ${text}`).join(" // ");
    return this.#addSpecial(stat, { name: `Special ${stat} powers`, text });
  }

  #write({ type, name, text }: PrintedText, isEnforced: boolean): Written {
    const { powers, rest } = isEnforced ? readCardText(text, this.#figure) : { powers: [], rest: text };
    const label = isEnforced || type === "" ? "" : `(${type.replaceAll("-", " ")}) `;
    const title = name || (type === "trait" ? "Trait" : isEnforced ? `Special ${type} power` : "Card text");
    const words = `${clipped(title) === title ? "" : `${title}: `}${label}${rest}`.trim();
    return { name: clipped(title), ...(powers.length > 0 && { powers }), ...(words && { text: words }) };
  }

  /** A dial tells powers apart by name, so each must have its own, with a letter or digit in it. */
  #addSpecial(stat: Stat, special: Written): string {
    const taken = this.#specials.map(({ name }) => name);
    const isFree = (name: string): boolean =>
      slug(name) !== "" && slug(name).length <= LONGEST_ID && !powerNamed(name) && !matchName(name, taken);
    let name = clipped(special.name);
    for (let tries = 1; !isFree(name); tries++) {
      name = `${clipped(special.name, 60)} (${stat}${tries > 1 ? ` ${tries}` : ""})`;
      if (tries > 2) name = `Special ${stat} power ${tries}`;
    }
    this.#specials.push({ ...special, name });
    return slug(name);
  }
}

const LONGEST_ID = 80;
