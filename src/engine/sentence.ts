/** A line of the log: plain text, links to rules, and dice. */
export type Sentence = Phrase[];
export type Phrase = string | { rule: string; text: string } | { dice: number[] };

type Insert = Phrase | Sentence | number;

/** Builds a sentence from a template: say`${name} rolls ${{ dice }}.` */
export function say(strings: TemplateStringsArray, ...inserts: Insert[]): Sentence {
  const sentence: Sentence = [];
  for (const phrase of strings.flatMap((text, at) => [text, inserts[at] ?? ""].flat())) {
    const last = sentence.at(-1);
    if (typeof phrase === "object") sentence.push(phrase);
    else if (typeof last === "string") sentence[sentence.length - 1] = last + phrase;
    else if (phrase !== "") sentence.push(String(phrase));
  }
  return sentence;
}

export function plainText(sentence: Sentence): string {
  return sentence
    .map((phrase) => {
      if (typeof phrase === "string") return phrase;
      return "dice" in phrase ? phrase.dice.map((face) => `[${face}]`).join("") : phrase.text;
    })
    .join("");
}

/** "1 square", "2 squares". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** "A", "A and B", "A, B and C". */
export function listed(names: readonly string[], joiner: "and" | "or" = "and"): string {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} ${joiner} ${names.at(-1)}`;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
