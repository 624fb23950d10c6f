import { squaresAreAdjacent } from "../../../boards/square/ground.ts";
import { directionAway, NOWHERE, type Square, squareName } from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import type { Hook } from "../../../engine/rule.ts";
import { counted, say } from "../../../engine/sentence.ts";
import { blowWith, goesWith } from "../../clix/monsters/powers.ts";
import { pickFreeAction } from "../base/actions.ts";
import { possess } from "../base/altered-states.ts";
import { attackAction } from "../base/attack.ts";
import { heal } from "../base/damage.ts";
import { powersReach } from "../base/values.ts";
import type { Attack, Strike } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { gridOf, isEmpty } from "../model/map.ts";
import { chooserFor, hasSymbol, isAlive, isIn, isVulnerable, nameOf } from "../model/monsters.ts";
import { damageValue, squaresEntered } from "../model/points.ts";
import type { Monster, Table } from "../model/state.ts";
import { offering, type Wired } from "./wiring.ts";

/** An action for each kind of attack that the power goes with. */
function strikes({ rule, name }: Wired, extras: Pick<Strike, "blow" | "afterwards">): Hook[] {
  const kinds = (["close", "range"] as const).filter((kind) => goesWith(rule, kind));
  return offering(
    ...kinds.map((kind) =>
      attackAction(`${kind}:${rule}`, kind === "range" ? `${name} at range` : name, {
        rule,
        kind,
        ...extras,
      }),
    ),
  );
}

export function blow(power: Wired): Hook[] {
  const { rule, amount } = power;
  const blowOn: NonNullable<Strike["blow"]> = (target) =>
    blowWith(rule, { tokens: target.tokens, vulnerable: isVulnerable(target) }, amount);
  return [
    ...strikes(power, {
      blow: blowOn,
      *afterwards(table, { targets }) {
        for (const target of targets)
          if (target.hit && target.blow.possesses) yield* possess(table, target.figure);
      },
    }),
    damageValue.add("figure", (_table, { strike, target }) =>
      target && strike?.rule === rule ? blowOn(target).bonus : undefined,
    ),
  ];
}

export function drains(power: Wired): Hook[] {
  return strikes(power, {
    afterwards(table, { attacker, targets }) {
      if (targets.some(({ taken }) => taken > 0) && powersReach(table, attacker))
        heal(table, attacker, { rule: power.rule, clicks: power.amount, toGreen: true });
    },
  });
}

export function rampages(power: Wired): Hook[] {
  const again = attackAction("close", "Attack again", { rule: power.rule, kind: "close" });
  return strikes(power, {
    *afterwards(table, { attacker, targets, strike }) {
      if (targets.every(({ figure }) => isAlive(figure)) || isIn(table, attacker, "incapable")) return;
      const offers = again.isPossible?.(table, attacker) ? [again] : [];
      const inFrenzy = strike.frenzy === true;
      if (
        yield* pickFreeAction(
          table,
          { figure: attacker, grant: `${power.name} gives it one more attack`, inFrenzy },
          offers,
        )
      )
        yield* again.perform(table, attacker, inFrenzy);
    },
  });
}

const shoved = eventKind<{ figure: string; path: Square[] }>(
  "shoved",
  ({ rule, figure, path }, tell) =>
    say`${tell.rule(rule)}: ${tell.name(figure)} is pushed to ${squareName(path.at(-1) ?? NOWHERE)}.`,
);

/** An option is the path so far, from where the target stands. */
export const chooseShove = question<Table, Square[], Monster>({
  id: "shove",
  key: (path) => (path.length > 1 ? squareName(path.at(-1) ?? NOWHERE) : "skip"),
  text: (table, target) => `Choose how far ${nameOf(table, target)} is pushed`,
  show(_table, path) {
    const place = squareName(path.at(-1) ?? NOWHERE);
    if (path.length === 1) return { label: "Leave it", kind: "decline" };
    return {
      label: `Push it ${counted(path.length - 1, "square")}`,
      kind: "destination",
      place,
      data: { path },
    };
  },
  subject: ({ id }) => id,
});

function* shove(table: Table, { attacker, targets }: Attack, { rule, amount }: Wired): Procedure {
  const figure = targets[0]?.figure;
  if (!figure || !isAlive(figure) || hasSymbol(table, figure, "giant") || isIn(table, figure, "immovable"))
    return;
  const direction = directionAway(attacker.at, figure.at);
  const line = [figure.at];
  for (let at = figure.at; line.length <= amount; at += direction) {
    if (!isEmpty(table, at + direction) || !squaresAreAdjacent(gridOf(table), at, at + direction)) break;
    line.push(at + direction);
  }
  const path = yield* chooseShove.ask(
    chooserFor(table, attacker),
    line.map((_, steps) => line.slice(0, steps + 1)),
    figure,
  );
  if (path.length === 1) return;
  figure.at = path.at(-1) ?? figure.at;
  shoved.emit(table, rule, attacker.side, { figure: figure.id, path });
  yield* squaresEntered.run(table, { figure, squares: path.slice(1) });
}

export function shoves(power: Wired): Hook[] {
  return strikes(power, { afterwards: (table, attack) => shove(table, attack, power) });
}
