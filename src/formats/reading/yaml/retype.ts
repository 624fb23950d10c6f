import { tokensOf } from "./tokens.ts";

/** Spaces that only look like the space bar's, and characters that look like nothing. */
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f]/g;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;

/** What comes along with YAML that is copied from a forum or a chat. */
const CODE_FENCE = /^```\w* *$/gm;

const BULLET = /^( *)[–—•](?= )/gm;

/** Curly quotes around the whole of a value or a name. */
const QUOTED = /(?:[“”„][^“”\n]{0,2000}[“”]|[‘’][^‘\n]{0,2000}?’)(?= {0,200}(?:$|[,\]}#]|:(?: |$)))/my;

/** Undoes what a word processor does to YAML's punctuation, and leaves prose and line numbers as they are. */
export function retype(yaml: string): string {
  return withStraightQuotes(
    withHyphens(yaml.replace(ODD_SPACE, " ").replace(INVISIBLE, "").replace(CODE_FENCE, "")),
  );
}

function withHyphens(yaml: string): string {
  if (yaml.search(BULLET) < 0) return yaml;
  const hyphenated = yaml.replace(BULLET, "$1-");
  const parts = Array.from(tokensOf(hyphenated), ({ type, offset, text }) =>
    type === "block" ? yaml.slice(offset, offset + text.length) : text,
  );
  return parts.join("");
}

function withStraightQuotes(yaml: string): string {
  if (!/[“”„‘’]/.test(yaml)) return yaml;
  let result = "";
  let copied = 0;
  for (const { type, offset } of tokensOf(yaml)) {
    if (type !== "plain" || offset < copied) continue;
    QUOTED.lastIndex = offset;
    const [quoted] = QUOTED.exec(yaml) ?? [];
    if (quoted === undefined) continue;
    result += yaml.slice(copied, offset) + JSON.stringify(quoted.slice(1, -1));
    copied = offset + quoted.length;
  }
  return result + yaml.slice(copied);
}
