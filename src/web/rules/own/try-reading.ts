import type { Definition } from "../../../engine/own/definition.ts";
import { readDefinition } from "../../../engine/own/reading.ts";
import { summaryOf } from "../../../engine/own/wording.ts";
import type { Words } from "../../../engine/own/words.ts";
import type { Fields } from "../../../engine/plain-data.ts";
import { messageOf } from "../../api.ts";

/** The definition, or why it cannot be read. A name that is still being typed does not stand in the way. */
export function tryReading(words: Words, written: Fields, as: "rule" | "power"): Definition | string {
  try {
    return {
      ...readDefinition(words, { ...written, name: "Unnamed" }, as),
      name: String(written.name ?? ""),
    };
  } catch (error) {
    return messageOf(error);
  }
}

export function wordingOf(words: Words, written: Fields, as: "rule" | "power"): string {
  const definition = tryReading(words, written, as);
  return typeof definition === "string" ? definition : summaryOf(words, definition, as);
}
