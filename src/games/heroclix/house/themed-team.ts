import { question } from "../../../engine/question.ts";
import { counted, say } from "../../../engine/sentence.ts";
import { setting } from "../../../engine/settings.ts";
import type { Seat } from "../../../engine/table.ts";
import { eventKind } from "../model/events.ts";
import { cardOf, startingForce } from "../model/figures.ts";
import { forcesRevealed } from "../model/points.ts";
import type { Table } from "../model/state.ts";
import { keywordInfo } from "./keywords.ts";
import { houseSwitch } from "./section.ts";
import { type Theme, themes } from "./theme.ts";

export const chooseTheme = question<Table, Theme>({
  id: "theme",
  key: ({ keyword }) => keyword,
  text: () => "Pick the keyword of your themed team",
  detail: () => "Any theme helps you go first; only a named one gives rerolls",
  show: (_table, { name, generic }) => ({
    label: `${name} (${generic ? "generic" : "named"})`,
    rule: "themed-team",
  }),
  setUp: true,
});

const themeDeclared = eventKind<Theme>(
  "theme",
  ({ seat, rule, name, generic, members }, tell) =>
    say`${tell.side(seat)} is a ${generic ? "generic" : "named"} ${tell.rule(rule, "themed team")}: ${name}, with ${counted(members, "member")}.`,
);

export function themeFor(table: Table, seat: Seat, keyword: string): Theme {
  const members = startingForce(table, seat).filter((figure) => figure.keywords.includes(keyword)).length;
  return { keyword, ...keywordInfo(table, keyword), members };
}

export function declareTheme(table: Table, seat: Seat, theme: Theme): void {
  themes.write(table.state, { ...themes.read(table.state), [seat]: theme });
  themeDeclared.emit(table, "themed-team", seat, theme);
}

export function possibleThemes(table: Table, seat: Seat, bystandersCount: boolean): Theme[] {
  const force = startingForce(table, seat);
  const core = force.filter((figure) => !cardOf(table, figure).printed.bystander);
  if ((bystandersCount ? force : core).length < 2) return [];
  const shared = core[0]?.keywords.filter((keyword) =>
    core.every((figure) => figure.keywords.includes(keyword)),
  );
  return (shared ?? []).map((keyword) => themeFor(table, seat, keyword));
}

export const themedTeam = houseSwitch({
  id: "themed-team",
  name: "Themed teams",
  summary:
    "When the forces are revealed, one of two or more characters becomes a themed team if all of them, bystanders aside, share a keyword; its player picks which. The sideline is ignored, and nothing that happens later changes the theme. A keyword granted during force construction can be picked. One granted at the beginning of the game comes too late, though it counts as shared from then on.",
  rulings: [
    "The article lets a bystander be one of the two characters. The rulebook that followed did not: turn the setting off to play it as released.",
  ],
  settings: { "bystanders-count": setting.flag("A bystander helps to reach two characters", true) },
  hooks: (settings) => [
    forcesRevealed.on("always", function* (table, { seat }) {
      const possible = possibleThemes(table, seat, settings["bystanders-count"]);
      if (possible.length > 0) declareTheme(table, seat, yield* chooseTheme.ask(seat, possible, null));
    }),
  ],
});
