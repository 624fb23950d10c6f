import { slug } from "../../engine/names.ts";

/** Answers that share a prompt with figures, and so cannot be a figure's id. */
const RESERVED_IDS = ["end-turn", "done", "nobody", "skip"];

export function idFor(name: string): string {
  const id = slug(name) || "figure";
  return RESERVED_IDS.includes(id) ? `the-${id}` : id;
}

/** Numbers the names that more than one figure has. */
export function distinctNames(names: readonly string[]): string[] {
  const ids = names.map(idFor);
  const taken = new Set(ids);
  return names.map((name) => {
    if (ids.indexOf(idFor(name)) === ids.lastIndexOf(idFor(name))) return name;
    let number = 1;
    while (taken.has(idFor(`${name} ${number}`))) number++;
    taken.add(idFor(`${name} ${number}`));
    return `${name} ${number}`;
  });
}
