import { say } from "../../../engine/sentence.ts";
import { heal } from "../base/damage.ts";
import { eventKind } from "../model/events.ts";
import { victimName } from "../model/map.ts";
import { wounds } from "../model/monsters.ts";
import { previewEffects } from "../model/points.ts";
import { dragulaRule } from "./section.ts";

const RULE = "feel-the-burn";
const NAME = "Feel the Burn";

const spent = eventKind<{ figure: string; name: string }>(
  "victim-spent",
  ({ figure, name }, tell) => say`${tell.name(figure)} gives up the ${name}'s token.`,
);

export const feelTheBurn = dragulaRule({
  id: RULE,
  name: NAME,
  summary:
    "Once in its preview phase, a monster may give up one victim token to heal 1 click. If that was its last, it is no longer blooded, but stays transformed.",
  rulings: [
    "It gives up the victim that it took last, which no longer scores.",
    "A dead monster must rise first.",
  ],
  hooks: () => [
    previewEffects.give("always", (table, { figure }) => {
      const resolve = (): void => {
        spent.emit(table, RULE, figure.side, {
          figure: figure.id,
          name: victimName(table, { kind: figure.victims.pop() ?? null }),
        });
        heal(table, figure, { rule: RULE, clicks: 1 });
      };
      return figure.victims.length > 0 && wounds(table, figure) > 0
        ? { rule: RULE, name: NAME, figure, resolve }
        : undefined;
    }),
  ],
});
