import type { Square } from "../../../boards/square/squares.ts";
import { total } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { listed, type Sentence, say } from "../../../engine/sentence.ts";
import { criticalOf, rollNeeded } from "../../clix/attack-roll.ts";
import { takeClicks } from "../base/damage.ts";
import { musterSpawn } from "../base/spawning.ts";
import { convert } from "../base/tokens.ts";
import { plus, statOf, unmodified } from "../base/values.ts";
import { type Trap, TUMBLER_POSITIONS } from "../files/chest-file.ts";
import type { AimedAction } from "../model/action.ts";
import { chestsBeside, hasRoomForChest, isBesideChest, trapOn } from "../model/chests.ts";
import { eventKind } from "../model/events.ts";
import { isHero, isInside, note } from "../model/figures.ts";
import { opponentOf } from "../model/keepers.ts";
import { canSee, figureBetween, isWithin, shareTile, vacanciesBeside } from "../model/map.ts";
import { actions, disarmBonus, trapFaced } from "../model/points.ts";
import type { Chest, Figure, Table } from "../model/state.ts";
import { houseRule } from "./section.ts";
import { revealVictim } from "./victims.ts";

const SLOW_BONUS = 2;

const exposed = eventKind<{
  figure: string;
  chest: string;
  dice: number[];
  trap: string | null;
  disarm: number | null;
  reveals: true;
}>("trap-exposed", ({ figure, chest, dice, trap, disarm }, tell) => {
  const found = trap === null ? "no trap" : `${trap}${disarm === null ? "" : `, disarmed on ${disarm}`}`;
  return say`${tell.name(figure)} turns the ${tell.rule("traps", "tumbler")} of ${tell.name(chest)}: ${{ dice }} ${found}.`;
});

export const disarmTried = eventKind<{
  figure: string;
  chest: string;
  dice: number[];
  bonus: number;
  needed: number;
  disarmed: boolean;
}>(
  "disarm",
  ({ figure, dice, bonus, needed, disarmed }, tell) =>
    say`${tell.name(figure)} works at the trap: ${{ dice }}${bonus > 0 ? ` + ${bonus}` : ""} against ${needed}. ${disarmed ? "Disarmed" : "It springs"}!`,
);

interface Sprung {
  trap: string;
  chest: string;
  dice: number[];
  attack: number;
  total: number;
  targets: Array<{ figure: string; defense: number; hit: boolean }>;
}

const sprung = eventKind<Sprung>(
  "trap-attack",
  ({ trap, dice, attack, total: sum, targets }, tell): Sentence => {
    const struck = targets.filter(({ hit }) => hit).map(({ figure }) => tell.name(figure));
    const defenses = listed(targets.map(({ defense }) => String(defense)));
    return say`${tell.rule("traps", trap)}: ${{ dice }} + ${attack} = ${sum} against ${defenses}. ${struck.length > 0 ? `It hits ${listed(struck)}` : "It misses"}.`;
  },
);

/** Turns the tumbler a die's worth, and gives the trap that shows, if any. */
export function* turnTumbler(
  table: Table,
  figure: Figure,
  chest: Chest,
  canDisarm: boolean,
): Procedure<Trap | undefined> {
  const { dice, total: rolled } = yield* total("1d6", { by: figure.side, for: "tumbler" });
  chest.tumbler = (chest.tumbler + rolled) % TUMBLER_POSITIONS;
  const trap = trapOn(table, chest);
  chest.trap = trap ? "exposed" : "safe";
  const disarm = trap && canDisarm ? trap.disarm : null;
  exposed.emit(table, "traps", figure.side, {
    figure: figure.id,
    chest: chest.id,
    dice,
    trap: trap?.name ?? null,
    disarm,
    reveals: true,
  });
  return trap;
}

function areaOf(
  table: Table,
  hero: Figure,
  chest: Chest,
  { type, range }: NonNullable<Trap["attack"]>,
): (square: Square) => boolean {
  if (type === "H") return (square) => square === hero.at;
  if (type === "T")
    return (square) => shareTile(table, square, chest.at) || shareTile(table, square, hero.at);
  return (square) =>
    isWithin(chest.at, square, range) &&
    canSee(table, chest.at, square) &&
    !figureBetween(table, chest.at, square, hero);
}

export function* spring(table: Table, hero: Figure, chest: Chest, { name, spawn, attack }: Trap): Procedure {
  const { state } = table;
  const opponent = opponentOf(table, hero.side);
  const by = opponent ?? hero.side;
  const known = [...state.figures];
  chest.trap = "safe";
  if (spawn) {
    const squares = [...new Set([...vacanciesBeside(table, chest.at), ...vacanciesBeside(table, hero.at)])];
    yield* musterSpawn(table, spawn, squares, opponent);
  }
  if (!attack) return;
  const isCaught = areaOf(table, hero, chest, attack);
  const caught = state.figures.filter((figure) => isInside(figure) && isCaught(figure.at));
  for (const token of state.tokens.filter(({ at }) => isCaught(at))) {
    if (token.kind === "victim") yield* revealVictim(table, token, by);
    else caught.push(...(yield* convert(table, token, hero.side)));
  }
  const { dice, total: rolled } = yield* total("2d6", { by, for: "traps" });
  const sum = rolled + attack.value;
  const critical = attack.type === "H" ? criticalOf(rolled) : null;
  const results = caught.map((figure) => {
    const defense = statOf(table, figure, "defense");
    const isEnough = known.includes(figure) ? sum >= defense : sum > defense;
    return { figure, defense, hit: critical ? critical === "hit" : isEnough };
  });
  const targets = results.map(({ figure, defense, hit }) => ({ figure: figure.id, defense, hit }));
  sprung.emit(table, "traps", null, {
    trap: name,
    chest: chest.id,
    dice,
    attack: attack.value,
    total: sum,
    targets,
  });
  const damage = attack.damage + (critical === "hit" ? 1 : 0);
  for (const { figure, hit } of results) if (hit) yield* takeClicks(table, figure, damage, { rule: "traps" });
}

const EXPOSE: AimedAction<Chest> = {
  key: "expose",
  name: "Look for a trap",
  rule: "traps",
  kind: "chest",
  cost: 0,
  aim: "thing",
  isPossible: (table, { figure }) => isHero(table, figure),
  targets: (table, { figure }) =>
    chestsBeside(table, figure, "hidden").filter(() => hasRoomForChest(table, figure.side)),
  *perform(table, { figure }, chest) {
    yield* turnTumbler(table, figure, chest, true);
  },
};

function disarming(key: string, name: string, cost: number, care: number): AimedAction<Chest> {
  return {
    ...EXPOSE,
    key,
    name,
    cost,
    targets: (table, { figure }) =>
      chestsBeside(table, figure, "exposed").filter(() => hasRoomForChest(table, figure.side)),
    prospect(table, { figure }, chest) {
      const bonus = plus(disarmBonus.explain(table, 0, { figure }), "traps", care);
      const needed = trapOn(table, chest)?.disarm ?? 0;
      const line: [Square, Square] = [figure.at, chest.at];
      return {
        attack: bonus,
        defense: unmodified(needed),
        needs: rollNeeded(bonus.value, needed),
        clicks: 0,
        effect: "The trap is disarmed",
        line,
      };
    },
    *perform(table, { figure }, chest) {
      const trap = trapOn(table, chest);
      if (!trap) return;
      note(table, figure, "chest");
      const bonus = disarmBonus.of(table, care, { figure });
      const { dice, total: rolled } = yield* total("2d6", { by: figure.side, for: "disarm" });
      const critical = criticalOf(rolled);
      const disarmed = critical ? critical === "hit" : rolled + bonus >= trap.disarm;
      disarmTried.emit(table, "traps", figure.side, {
        figure: figure.id,
        chest: chest.id,
        dice,
        bonus,
        needed: trap.disarm,
        disarmed,
      });
      chest.trap = "safe";
      if (!disarmed) yield* spring(table, figure, chest, trap);
      yield* trapFaced.run(table, { figure, disarmed });
    },
  };
}

const TRAP_ACTIONS = [
  EXPOSE,
  disarming("disarm", "Disarm quickly", 3, 0),
  disarming("disarm-slowly", "Disarm slowly", 6, SLOW_BONUS),
];

export const traps = houseRule({
  id: "traps",
  name: "Traps",
  summary:
    "A Hero on any side of a chest exposes its trap for no speed points, by turning the tumbler a d6 places; it may be blank. Disarming is 2d6 against the trap's number: quickly for 3 speed points, or slowly for 6 with +2. A failure springs it. Any Spawn that it lists appear, and then the opponent makes one roll of 2d6 plus its attack against each target's defence. An H trap makes a close attack on that Hero, so a natural 2 misses and a natural 12 hits for 1 more click. A T trap targets everyone on the chest's tile and the Hero's, whatever the line of fire. An R trap targets everyone within its range and line of fire, which any figure but that Hero blocks. T and R go off whoever is adjacent, and first convert the tokens and turn over the victims that they reach.",
  rulings: [
    "Spawn that a trap has just brought out, of itself or from a token, are hurt only when its total is higher than their defence. That can eliminate them.",
    "No ability changes a defence against a trap or reduces its damage. T and R traps have no criticals. Victims are not harmed.",
  ],
  hooks: () =>
    TRAP_ACTIONS.map((action) =>
      actions.give("always", (table, { figure }) => (isBesideChest(table, figure) ? action : undefined)),
    ),
});
