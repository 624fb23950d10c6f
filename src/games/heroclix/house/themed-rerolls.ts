import { setting } from "../../../engine/settings.ts";
import { MOST_TOKENS } from "../../clix/dial.ts";
import { couldBendLuck, spendLuck } from "../abilities/wits.ts";
import { giveToken } from "../base/tokens.ts";
import type { Action } from "../model/combat.ts";
import { canUse, figuresOf } from "../model/figures.ts";
import { borrowedPowers, rerolls } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { edition, houseSwitch } from "./section.ts";
import { rerollsSpent, teamRerolls, themeOf } from "./theme.ts";

const id = "themed-rerolls";

function isMember(table: Table, figure: Figure): boolean {
  return (
    figure.side === figure.owner && figure.keywords.includes(themeOf(table, figure.owner)?.keyword ?? "")
  );
}

function mayUse(table: Table, user: Figure, roller: Figure, olderEdition: boolean): boolean {
  if (!isMember(table, user) || user.tokens >= MOST_TOKENS) return false;
  const barred = olderEdition
    ? user.turn.hadCostedAction || canUse(table, user, "probability-control")
    : user === roller;
  return !barred && couldBendLuck(table, user, roller);
}

function pay(table: Table, action: Action, figure: Figure, atOnce: boolean): void {
  const spent = rerollsSpent.read(table.state) ?? {};
  rerollsSpent.write(table.state, { ...spent, [figure.owner]: (spent[figure.owner] ?? 0) + 1 });
  spendLuck(figure);
  const resolve = (): void => giveToken(table, action, figure, id);
  if (atOnce) resolve();
  else action.aftermath.push({ rule: id, label: "The token for its reroll", figure, resolve });
}

export const themedRerolls = houseSwitch({
  id,
  name: "Team Probability Control",
  summary:
    "A named themed team may use Probability Control once a game for each character that had the keyword at set-up, up to 5 times in all; one character may spend several of those uses. The user must have the keyword and fewer than two action tokens, must target somebody other than itself, and gains a token once the action has resolved. Nobody uses Probability Control twice in a turn, by any means.",
  rulings: [
    "The 2014 edition allows at most one use for each 100 points of the build total. Its user may target itself, but must have had no costed action this turn and have no Probability Control of its own, and takes the token at once. So the only roll of its own that it can reroll is one in a free action.",
    "The article gives the token after the action. The rulebook that followed gave it at once: the token setting chooses.",
    "Team rerolls still work when the Probability Control power itself is banned.",
  ],
  needs: ["themed-team"],
  settings: {
    "max-uses": setting.number("Most uses in a game", 5, { min: 0, max: 20 }),
    token: setting.choice("When the user gains its token", ["after-action", "at-once"]),
    edition,
  },
  hooks: (settings) => [
    borrowedPowers.give("always", (table, { figure }) =>
      isMember(table, figure) && teamRerolls(table, figure.owner, settings).left > 0
        ? "probability-control"
        : undefined,
    ),
    rerolls.give("always", (table, { roller, seat }) => {
      if (teamRerolls(table, seat, settings).left === 0) return [];
      const older = settings.edition === "2014";
      return figuresOf(table, seat)
        .filter((figure) => mayUse(table, figure, roller, older))
        .map((figure) => ({
          rule: id,
          name: "Team reroll",
          figure,
          costsToken: true,
          pay: (action) => pay(table, action, figure, older || settings.token === "at-once"),
        }));
    }),
  ],
});
