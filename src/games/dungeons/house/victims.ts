import { type Square, squareName } from "../../../boards/square/squares.ts";
import { sum } from "../../../engine/lists.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { memory, type Seat } from "../../../engine/table.ts";
import { hasClass, rescues } from "../../clix/monsters/card.ts";
import { chooser, drawFrom, wordChoice } from "../base/choices.ts";
import { announce, bringOn } from "../base/damage.ts";
import { squareBeside } from "../base/placing.ts";
import { removeToken } from "../base/tokens.ts";
import { eventKind } from "../model/events.ts";
import { cardOf, faceOf, heroesOf } from "../model/figures.ts";
import { valueOfVictim } from "../model/gold.ts";
import { actorSeat, keeperOf, rollerFor } from "../model/keepers.ts";
import { areAdjacent, vacanciesBeside } from "../model/map.ts";
import { arrives, haul, keepsVictims, pausesAt, victimTaken } from "../model/points.ts";
import { type Figure, SPAWN, type Table, type Victim } from "../model/state.ts";
import { houseRule } from "./section.ts";

/** Who raised each minion. */
const makers = memory<Record<string, string>>("victims");

const chooseMinion = chooser("minion");

const victimSeen = eventKind<{ name: string; at: Square; reveals: true }>(
  "victim-revealed",
  ({ rule, name, at }, tell) => say`${tell.rule(rule)}: a victim on ${squareName(at)}, the ${name}.`,
);

const taken = eventKind<{ figure: string; name: string; slain: boolean }>(
  "victim-taken",
  ({ figure, name, slain }, tell) =>
    say`${tell.name(figure)} ${tell.rule("victims", slain ? "slays" : "saves")} the ${name}.`,
);

function victimName({ content }: Table, { who }: Victim): string {
  return content.scenario["victim-pool"][who ?? -1]?.name ?? "stranger";
}

/** Who a victim is, is drawn as it turns over. */
export function* revealVictim(table: Table, victim: Victim, by: Seat, rule = "victims"): Procedure {
  const { supply } = table.state;
  if (victim.who !== null) return;
  victim.who = supply.victims.length > 0 ? yield* drawFrom(supply.victims, by, "victims") : 0;
  supply.victims = supply.victims.filter((who) => who !== victim.who);
  victimSeen.emit(table, rule, null, { name: victimName(table, victim), at: victim.at, reveals: true });
}

/** A new victim, face up, if the pool has one to spare. */
export function* addVictim(table: Table, at: Square, by: Seat, rule: string): Procedure {
  const { state } = table;
  const faceDown = state.tokens.filter((token) => token.kind === "victim" && token.who === null);
  if (state.supply.victims.length <= faceDown.length) return;
  const victim: Victim = { id: `victim-${++state.serial}`, kind: "victim", at, who: null };
  state.tokens.push(victim);
  yield* revealVictim(table, victim, by, rule);
}

function hiddenBeside(table: Table, figure: Figure): Victim[] {
  return table.state.tokens.filter(
    (token): token is Victim =>
      token.kind === "victim" && token.who === null && areAdjacent(table, figure.at, token.at),
  );
}

function* raiseMinion(table: Table, slayer: Figure): Procedure {
  const { state, content } = table;
  const { monster } = cardOf(table, slayer);
  const isKin = (tag: string): boolean => monster !== null && hasClass(monster, slayer.flipped, tag);
  const card = content.cards.find(
    ({ role, id, faces }) =>
      role === "minion" && faces[0]?.tags.some(isKin) && state.figures.every((figure) => figure.id !== id),
  );
  if (!card || vacanciesBeside(table, slayer.at).length === 0) return;
  const choices = [wordChoice("raise", `Raise ${card.name}`, true), wordChoice("skip", "Let it lie", false)];
  if (
    !(yield* chooseMinion(keeperOf(table, slayer), choices, {
      text: "Make a minion of the victim?",
      subject: slayer.id,
    }))
  )
    return;
  const minion = bringOn(table, card, slayer.side, yield* squareBeside(table, slayer, card.name));
  makers.write(state, { ...makers.read(state), [minion.id]: slayer.id });
  state.turn.barred.push(minion.id);
  announce(table, "victims", [minion]);
}

function* take(table: Table, figure: Figure, victim: Victim): Procedure {
  const { monster, role } = cardOf(table, figure);
  const slain = monster ? !rescues(monster, figure.flipped) : figure.side === SPAWN;
  const maker = role === "minion" ? makers.read(table.state)?.[figure.id] : undefined;
  const holder = table.state.figures.find(({ id }) => id === maker) ?? figure;
  yield* revealVictim(table, victim, rollerFor(table, figure));
  removeToken(table, victim);
  holder.victims++;
  taken.emit(table, "victims", actorSeat(table, figure), {
    figure: figure.id,
    name: victimName(table, victim),
    slain,
  });
  yield* victimTaken.run(table, { figure, slain });
  if (slain && role !== "minion" && faceOf(table, figure).tags.length > 0) yield* raiseMinion(table, figure);
}

export const victims = houseRule({
  id: "victims",
  name: "Victims and minions",
  summary:
    "Victims come from HorrorClix. One that lies face down turns over when a moving figure comes next to it. A face-up victim can be activated along with the Spawn, and moves at its printed speed. A figure that ends a move on a victim takes it, with no roll, and cannot move through one. Each victim that a team's Heroes hold scores as gold. A minion has one click, is never blooded, and gives its victims to the monster that made it.",
  rulings: [
    "Mage Knight Heroes and HorrorClix Guardians save victims; everybody else slays them. Both score alike.",
    "A HorrorClix monster that slays a victim may make a minion of its own class, if the scenario's pool has one. It appears beside the slayer, on its side, and can be activated from the next turn.",
  ],
  unconfirmed:
    "How victims are revealed and moved is partly recalled from HorrorClix, and when minions are made is our own.",
  hooks: () => [
    pausesAt.give("always", (table, { figure }) => hiddenBeside(table, figure).length > 0 || undefined),
    arrives.on("always", function* (table, { figure }) {
      for (const victim of hiddenBeside(table, figure))
        yield* revealVictim(table, victim, rollerFor(table, figure));
      const here = table.state.tokens.find(({ at }) => at === figure.at);
      if (here?.kind === "victim") yield* take(table, figure, here);
    }),
    haul.add("always", (table, { seat, survivors }) => {
      const holders = keepsVictims.first(table, {}) === false ? survivors : heroesOf(table, seat);
      return sum(holders.map((hero) => hero.victims)) * valueOfVictim(table.rules.choices);
    }),
  ],
});
