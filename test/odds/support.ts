import { stringify } from "yaml";
import { readCaseFile } from "../../src/formats/cases/case-file.ts";
import { oddsOfCase } from "../../src/formats/cases/case-odds.ts";
import { rulesOfCase } from "../../src/formats/cases/run-case.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { write } from "../formats/support.ts";

export const caseFile = (game, ...cases) =>
  write(
    "case.yaml",
    stringify({ version: 1, game, cases: cases.map((each) => ({ name: "A case", ...each })) }),
  );

export async function oddsOfPlay(game, position, play, { effort = undefined, ...more } = {}) {
  const [test] = await readCaseFile(caseFile(game, { position, play: [play].flat(), ...more }), SHIPPED);
  return oddsOfCase(test, rulesOfCase(test).choices, effort);
}

export const byLabel = (chances) =>
  Object.fromEntries(chances.map(({ label, probability }) => [label, probability]));
