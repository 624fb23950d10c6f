import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../src/formats/reading/files.ts";

/** Writes out each of a page's examples that starts with its file's name, and gives the page's commands. */
export function unpackExamples(page: string, folder: string): { files: string[]; commands: string[] } {
  const blocks = [
    ...readFileSync(join(PACKAGE_ROOT, "docs", page), "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms),
  ];
  const files = blocks.flatMap(([, , text]) => {
    const name = /^(?:#|\/\/) (\S+\.\w+)\n/.exec(text)?.[1];
    if (name) writeFileSync(join(folder, name), text);
    return name ?? [];
  });
  return {
    files,
    commands: blocks.flatMap(([, language, text]) => (language === "sh" ? text.trim().split("\n") : [])),
  };
}
