import type { Grid, Member } from "../engine/contract/campaign.ts";
import { plainText } from "../engine/sentence.ts";
import type { CampaignView, EntryView } from "../server/campaigns/protocol.ts";
import { styled, type Terminal } from "./terminal.ts";

function printGrid(terminal: Terminal, { columns, rows }: Grid): void {
  if (rows.length === 0) return;
  terminal.table([columns.map((name) => styled("dim", name)), ...rows.map((row) => row.map(String))]);
}

export function printEntries(terminal: Terminal, entries: readonly EntryView[]): void {
  for (const { number, title, struck, earlier, note, lines, problems } of entries) {
    const mark = struck ? " (struck out)" : earlier.length > 0 ? " (corrected)" : "";
    terminal.line(styled("bold", `${number}. ${title}`), styled("dim", mark));
    if (note) terminal.paragraph(2, `Note: ${note}`);
    const isShared = lines.some(({ member }) => member !== lines[0]?.member);
    for (const { member, sentence } of lines) {
      terminal.line("  ", styled("dim", isShared ? `${member}: ` : ""), plainText(sentence));
    }
    for (const problem of problems) terminal.line("  ", styled("yellow", "no longer fits: "), problem);
  }
}

export function printCampaign(terminal: Terminal, { name, standings, entries }: CampaignView): void {
  terminal.line(styled("bold", name));
  printGrid(terminal, standings);
  terminal.line();
  printEntries(
    terminal,
    entries.map((entry) => ({ ...entry, lines: [] })),
  );
}

export function printMember(terminal: Terminal, { name }: Member, roster: Grid, history: EntryView[]): void {
  terminal.line(styled("bold", name));
  printGrid(terminal, roster);
  terminal.line();
  printEntries(terminal, history);
}
