import { Parser } from "htmlparser2";
import { asTyped, jsonIn, LineError } from "../../engine/content/loose.ts";
import type { Paper } from "../../engine/contract/collecting.ts";
import { InputError } from "../../engine/errors.ts";
import { checkDepth } from "../reading/data.ts";

/** Some text, with its data if it is JSON or XML. A Markdown code fence around it is blanked out. */
export function paperOf(written: string): Paper {
  if (written.includes("\0")) throw new InputError("This is not a text file.");
  const text = written.replace(/^ *```.*$/gm, "").replaceAll("\u00a0", " ");
  const opening = text.trimStart().slice(0, 200);
  if (opening === "") throw new InputError("The file is empty.");
  if (/^(\{|\[\s*[[\]{"“\d-])/.test(opening)) return { text, data: dataOfJson(text) };
  return /^<[?!a-z]/i.test(opening) ? { text, data: dataOfXml(text) } : { text };
}

function dataOfJson(text: string): unknown {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    // It may have been through a word processor or a web page.
    const spaced = text.replace(/[^\S\n]/g, " ");
    data = jsonIn(spaced) ?? jsonIn(asTyped(spaced));
    if (data === undefined) {
      const problem = "This looks like JSON, but is cut short or damaged";
      const [, offset] = /position (\d+)/.exec(String(error)) ?? [];
      const [, around] = /, (?:\.\.\.)?"(.*)"(?:\.\.\.)? is not valid/s.exec(String(error)) ?? [];
      const end = offset ? Number(offset) : around ? text.indexOf(around) + around.length / 2 : text.length;
      throw new LineError(text.slice(0, end).trimEnd().split("\n").length, `${problem} about here.`);
    }
  }
  checkDepth(data);
  return data;
}

/** A table, as databases export one: `{root: [{field: text}]}`. */
function dataOfXml(text: string): unknown {
  const rows: Array<Record<string, string>> = [];
  const open: string[] = [];
  let root = "";
  const parser = new Parser(
    {
      onopentag(name) {
        if (open.length === 0) root = name;
        if (open.length === 1) rows.push(Object.create(null));
        open.push(name);
      },
      ontext(piece) {
        const [row, field] = [rows.at(-1), open[2]];
        if (row && field) row[field] = (row[field] ?? "") + piece;
      },
      onclosetag(name, isImplied) {
        open.pop();
        if (isImplied && text[parser.endIndex - 1] !== "/") {
          const line = text.slice(0, parser.startIndex).split("\n").length;
          throw new LineError(
            line,
            `This looks like XML, but is cut short or damaged: <${name}> is not closed.`,
          );
        }
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  return { [root]: rows };
}
