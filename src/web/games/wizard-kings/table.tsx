import type { ReactNode } from "react";
import type { OptionView } from "../../../engine/play/prompt-view.ts";
import type { WizardKings } from "../../../games/wizard-kings/game.ts";
import { title } from "../../../games/wizard-kings/title.ts";
import { PointedOdds } from "../../advice/odds.tsx";
import { digitFor, KeyButton } from "../../table/buttons.tsx";
import { gameTable } from "../../table/contract.ts";
import { Board } from "./board.tsx";
import { choicesOf } from "./choices.ts";
import { Panel } from "./panel.tsx";
import { Referee } from "./referee.tsx";
import { type Props, sceneOf } from "./scene.ts";

const SHORTCUTS: Record<string, string> = { done: "E", stop: "E", fire: "F", pass: "P", plot: "T" };
const MAIN_KEYS = ["done", "stop", "fire"];
/** Kinds of option that get a button although they can be picked on the map or the battle board too. */
const ALSO_BUTTONS = ["choice", "battle", "hit", "target", "offering", "call", "bearer"];

const PACE: Record<string, number> = {
  buys: 0,
  collects: 350,
  "finishes-building": 250,
  "names-capital": 250,
  "sends-tribute": 250,
  "rolls-initiative": 700,
  "round-begins": 350,
  passes: 350,
  shows: 900,
};

function mayRoll({ kind, narrows }: OptionView): boolean {
  return kind === "fire" || kind === "target" || (kind === "cast" && !narrows);
}

function Buttons(props: Props): ReactNode {
  const { options, pick, prompt, lead } = choicesOf(sceneOf(props), props);
  const buttons = options.filter(
    ({ kind = "", piece, place }) =>
      ALSO_BUTTONS.includes(kind) || (piece === undefined && place === undefined),
  );
  const numbered = buttons.filter(({ key }) => !(key in SHORTCUTS));
  return buttons.map((option) => (
    <PointedOdds key={option.key} of={mayRoll(option) ? { keys: [...lead, option.key] } : undefined}>
      <KeyButton
        primary={MAIN_KEYS.includes(option.key) && (!prompt?.setUp || options.length === 1)}
        shortcut={SHORTCUTS[option.key] ?? digitFor(numbered.indexOf(option))}
        title={typeof option.data === "string" ? option.data : undefined}
        onPress={() => pick(option)}
      >
        {option.label}
      </KeyButton>
    </PointedOdds>
  ));
}

export const table = gameTable<WizardKings>({
  Board,
  Panel,
  Referee,
  Buttons,
  roundName: title.roundName,
  standing(view, seat, setup) {
    const { out, cities = 0 } = view.realms[seat] ?? {};
    const { goal } = sceneOf({ setup, view }).content;
    if (view.phase === "set-up") return "deploying";
    return out ? "out" : goal === null || cities > goal ? `${cities} GP` : `${cities} of ${goal} GP`;
  },
  pace: ({ type }) => PACE[type],
});
