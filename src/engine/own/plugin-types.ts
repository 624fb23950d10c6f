/** Writes the types that plugins are checked against, from each game's form. The build puts them in the package. */
import { capitalised } from "../sentence.ts";
import type { Form, Occasion } from "./form.ts";
import { camelCase } from "./plugin-view.ts";
import { effectText } from "./wording.ts";
import { effectsOn, type FactWords, pieceRoles } from "./words.ts";

export function declarationsFor(forms: Record<string, Form>): string {
  const games = Object.entries(forms).map(([id, form]) => {
    const typeOf = (kind: string): string => capitalised(camelCase(`${id}-${kind}`));
    const kinds = Object.entries(form.kinds).map(([kind, { facts }]) => {
      const own = kind === form.piece ? PIECE_MEMBERS : [];
      return block(`interface ${typeOf(kind)}`, [...own, ...factMembers(facts)]);
    });
    const hooks = form.occasions.flatMap((occasion) => hookMember(form, occasion, typeOf));
    return { kinds: kinds.flat(), hooks: block(`"${id}":`, hooks) };
  });
  const occasions = block(
    "export interface Occasions<Settings>",
    games.flatMap(({ hooks }) => hooks),
  );
  return [...games.flatMap(({ kinds }) => kinds), ...occasions, ""].join("\n");
}

const PIECE_MEMBERS = [
  "/** What the log calls it. */",
  "readonly label: string;",
  "/** Who rolls and chooses for it. */",
  "readonly seat: number;",
];

function block(head: string, lines: readonly string[]): string[] {
  return [`${head} {`, ...lines.map((line) => `  ${line}`), "}"];
}

function factMembers(facts: Record<string, FactWords>): string[] {
  return Object.entries(facts).flatMap(([id, { type, label, choices }]) => {
    const name = choices
      ? Object.keys(choices)
          .map((choice) => `"${choice}"`)
          .join(" | ")
      : "string";
    const types = { number: "number", flag: "boolean", name, list: `ReadonlyArray<${name}>` };
    const comment =
      type === "flag"
        ? `It is ${label}`
        : type === "list"
          ? `What it has: ${label || "powers"}`
          : `The ${label}`;
    return [`/** ${comment.replace(/,$/, "")}. */`, `readonly ${camelCase(id)}: ${types[type]};`];
  });
}

function hookMember(form: Form, occasion: Occasion, typeOf: (kind: string) => string): string[] {
  const { id, kind, roles, facts } = occasion;
  const [first] = pieceRoles(form, occasion);
  const cast = Object.entries(roles).map(
    ([role, kind]) =>
      `readonly ${role}${role === first || occasion.kind === "moment" ? "" : "?"}: ${typeOf(kind)};`,
  );
  const now = `now: { ${[...cast, ...factMembers(facts)].join(" ")} }`;
  const table = `table: Table<${typeOf(form.piece)}, Settings>`;
  const text = capitalised(effectText(occasion, "", "the amount given"));
  if (kind === "value")
    return [
      `/** ${text}. Give its new value, or nothing to leave it. */`,
      `"${id}"?(${now}, ${table}): number | undefined;`,
    ];
  if (kind === "knack") {
    const answer = Object.keys(occasion.effects).length > 0 ? "number" : "boolean";
    return [`/** ${text}. */`, `"${id}"?(${now}, ${table}): ${answer} | undefined;`];
  }
  const effects = Object.entries(effectsOn(form, occasion)).map(([effect, words]) => {
    const parameters = `it: ${typeOf(roles[words.roles[0] ?? ""] ?? "")}${words.amount ? ", amount: number" : ""}`;
    return `/** ${capitalised(effectText(words, "it", "that many"))}. */ ${camelCase(effect)}(${parameters}): Happening;`;
  });
  const acting = `(${now}, ${table} & Acts & { ${effects.join(" ")} }): Happening | void;`;
  const offer = `: { offered(${now}, ${table}): boolean; resolve${acting} };`;
  return [`/** ${text}. */`, `"${id}"?${occasion.offer ? offer : acting}`];
}
